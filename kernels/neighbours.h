#pragma once

#include "kernels/portable.h"

namespace nearmiss::kernels {

inline constexpr int max_neighbours = 64;

struct Point {
    double x = 0;
    double y = 0;
};

/// Searches the points from `first` up to `end`, such as those of one rollout.
struct NeighbourQuery {
    Point centre;
    double radius = 0;
    int first = 0;
    int end = 0;
    int skip = -1;  ///< The point that asks.
};

/// Writes `k` indices, nearest first and padded with -1. Of equally near points, the earlier comes first.
NEARMISS_PORTABLE inline void find_neighbours(const Point* points, const NeighbourQuery& query, int k,
                                              int* nearest) {
    double squares[max_neighbours];
    int found = 0;
    for (int index = query.first; index < query.end; ++index) {
        const double dx = points[index].x - query.centre.x;
        const double dy = points[index].y - query.centre.y;
        const double square = dx * dx + dy * dy;
        if (index == query.skip || square > query.radius * query.radius) continue;
        if (found == k && square >= squares[k - 1]) continue;
        int place = found < k ? found++ : k - 1;
        for (; place > 0 && squares[place - 1] > square; --place) {
            squares[place] = squares[place - 1];
            nearest[place] = nearest[place - 1];
        }
        squares[place] = square;
        nearest[place] = index;
    }
    for (; found < k; ++found) nearest[found] = -1;
}

}  // namespace nearmiss::kernels
