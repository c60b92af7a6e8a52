#pragma once

#include <algorithm>

#include "kernels/neighbours.h"
#include "runtime/geometry/vector.h"

namespace nearmiss::traffic {

/// Of the standard library's ways to sort, this one alone does not recurse.
template <class Item, class Less>
NEARMISS_PORTABLE void heap_sort(Item* items, int count, Less less) {
    std::make_heap(items, items + count, less);
    std::sort_heap(items, items + count, less);
}

/// Some actors in order along x or y, so that a search around a point need not look at them all.
struct Crowd {
    int* members = nullptr;
    kernels::Point* points = nullptr;
    int count = 0;
    bool along_x = true;

    /// For `count` members that are set. `place_of` gives a member's position.
    template <class PlaceOf>
    NEARMISS_PORTABLE void line_up(PlaceOf place_of) {
        Vec2 low{HUGE_VAL, HUGE_VAL}, high = -low;
        for (int i = 0; i < count; ++i) {
            const Vec2 place = place_of(members[i]);
            low = {smaller(low.x, place.x), smaller(low.y, place.y)};
            high = {larger(high.x, place.x), larger(high.y, place.y)};
        }
        along_x = high.x - low.x >= high.y - low.y;
        const auto key = [&](int member) { return along_x ? place_of(member).x : place_of(member).y; };
        heap_sort(members, count, [&](int a, int b) { return key(a) != key(b) ? key(a) < key(b) : a < b; });
        for (int i = 0; i < count; ++i) points[i] = {place_of(members[i]).x, place_of(members[i]).y};
    }

    /// With `first` and `end` around all who may be within its radius.
    NEARMISS_PORTABLE kernels::NeighbourQuery narrowed(kernels::NeighbourQuery query) const {
        const auto key = [&](const kernels::Point& point) { return along_x ? point.x : point.y; };
        const auto first_beyond = [&](double limit) {
            return static_cast<int>(
                std::partition_point(points, points + count,
                                     [&](const kernels::Point& point) { return key(point) < limit; }) -
                points);
        };
        query.first = first_beyond(key(query.centre) - query.radius);
        query.end = first_beyond(key(query.centre) + query.radius);
        return query;
    }
};

}  // namespace nearmiss::traffic
