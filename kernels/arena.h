#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace nearmiss::kernels {

/// Where an arena gets its blocks. `allocate` throws if there is no room.
struct MemorySource {
    void* (*allocate)(std::size_t bytes);
    void (*release)(void* block);
};

extern const MemorySource heap_memory;

/// Hands out memory that is given back all at once. It never touches that memory, which may be a GPU's.
class Arena {
public:
    static constexpr std::size_t alignment = 64;

    explicit Arena(MemorySource source = heap_memory) : source_(source) {}

    /// The items are not initialised.
    template <class Item>
    std::span<Item> room_for(std::size_t count) {
        static_assert(std::is_trivially_destructible_v<Item>);
        return {static_cast<Item*>(take(count * sizeof(Item))), count};
    }

    template <class Items>
    auto copy(const Items& items) {
        const auto room = room_for<std::remove_cvref_t<decltype(*items.begin())>>(items.size());
        std::uninitialized_copy(items.begin(), items.end(), room.begin());
        return room;
    }

    /// Takes everything back, and keeps the blocks, so that the same work again allocates nothing.
    void reuse() { block_ = used_ = 0; }

private:
    struct Block {
        std::unique_ptr<void, void (*)(void*)> bytes;
        std::size_t size = 0;
    };

    void* take(std::size_t bytes);

    MemorySource source_;
    std::vector<Block> blocks_;
    std::size_t block_ = 0;
    std::size_t used_ = 0;
};

}  // namespace nearmiss::kernels
