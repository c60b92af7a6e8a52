#pragma once

#include <span>
#include <type_traits>

#include "kernels/portable.h"

namespace nearmiss {

/// A vector that never allocates. Only the items in use are initialised or copied.
template <class Item, int Capacity>
class Bounded {
    static_assert(std::is_trivially_copyable_v<Item>);

public:
    NEARMISS_PORTABLE Bounded() {}
    NEARMISS_PORTABLE Bounded(const Bounded& other) { *this = other; }
    NEARMISS_PORTABLE Bounded& operator=(const Bounded& other) {
        if (this == &other) return *this;
        size_ = other.size_;
        for (int i = 0; i < size_; ++i) items_[i] = other.items_[i];
        return *this;
    }

    NEARMISS_PORTABLE int size() const { return size_; }
    NEARMISS_PORTABLE bool empty() const { return size_ == 0; }
    NEARMISS_PORTABLE bool full() const { return size_ == Capacity; }

    NEARMISS_PORTABLE Item* begin() { return items_; }
    NEARMISS_PORTABLE Item* end() { return items_ + size_; }
    NEARMISS_PORTABLE const Item* begin() const { return items_; }
    NEARMISS_PORTABLE const Item* end() const { return items_ + size_; }
    NEARMISS_PORTABLE Item& operator[](int index) { return items_[index]; }
    NEARMISS_PORTABLE const Item& operator[](int index) const { return items_[index]; }
    NEARMISS_PORTABLE const Item& front() const { return items_[0]; }
    NEARMISS_PORTABLE const Item& back() const { return items_[size_ - 1]; }

    /// Does nothing if it is full.
    NEARMISS_PORTABLE void push_back(const Item& item) {
        if (!full()) items_[size_++] = item;
    }
    /// Keeps the items in the order of `less`, with equal ones as they came. If it is full, the last goes.
    template <class Less>
    NEARMISS_PORTABLE void insert_sorted(const Item& item, Less less) {
        if (full() && !less(item, back())) return;
        int place = full() ? size_ - 1 : size_++;
        for (; place > 0 && less(item, items_[place - 1]); --place) items_[place] = items_[place - 1];
        items_[place] = item;
    }
    /// New items have no value yet.
    NEARMISS_PORTABLE void resize(int size) { size_ = size; }
    NEARMISS_PORTABLE void clear() { size_ = 0; }
    NEARMISS_PORTABLE void drop_first(int count) {
        size_ -= count;
        for (int i = 0; count > 0 && i < size_; ++i) items_[i] = items_[i + count];
    }

private:
    int size_ = 0;
    union {
        Item items_[Capacity];
    };
};

}  // namespace nearmiss
