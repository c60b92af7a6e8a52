#include "kernels/arena.h"

#include <algorithm>
#include <new>

namespace nearmiss::kernels {

const MemorySource heap_memory{
    [](std::size_t bytes) { return operator new(bytes, std::align_val_t{Arena::alignment}); },
    [](void* block) { operator delete(block, std::align_val_t{Arena::alignment}); }};

void* Arena::take(std::size_t bytes) {
    constexpr std::size_t least_block = 2 << 20;
    bytes = (bytes + alignment - 1) / alignment * alignment;
    for (; block_ < blocks_.size() && used_ + bytes > blocks_[block_].size; used_ = 0) ++block_;
    if (block_ == blocks_.size()) {
        // Growing, so that much memory takes few blocks.
        const std::size_t size =
            std::max({bytes, least_block, blocks_.empty() ? 0 : blocks_.back().size / 4 * 5});
        blocks_.push_back({{source_.allocate(size), source_.release}, size});
    }
    used_ += bytes;
    return static_cast<std::byte*>(blocks_[block_].bytes.get()) + used_ - bytes;
}

}  // namespace nearmiss::kernels
