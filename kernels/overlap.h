#pragma once

#include <cmath>
#include <span>

#include "kernels/backend.h"
#include "kernels/portable.h"

namespace nearmiss::kernels {

struct OrientedBox {
    double x = 0;
    double y = 0;
    double cos = 1;  ///< Of the heading.
    double sin = 0;
    double half_length = 0;
    double half_width = 0;
};

/// Two runs of `steps` boxes each, which start at `a` and `b`: two actors over the same moments.
struct SweepPair {
    int a = 0;
    int b = 0;
    int steps = 1;
};

/// By separating axes. Boxes that only touch do not overlap.
NEARMISS_HOST_DEVICE inline bool boxes_overlap(const OrientedBox& a, const OrientedBox& b) {
    const double dx = b.x - a.x;
    const double dy = b.y - a.y;
    const double along = fabs(a.cos * b.cos + a.sin * b.sin);
    const double across = fabs(a.cos * b.sin - a.sin * b.cos);
    return fabs(dx * a.cos + dy * a.sin) < a.half_length + b.half_length * along + b.half_width * across &&
           fabs(dy * a.cos - dx * a.sin) < a.half_width + b.half_length * across + b.half_width * along &&
           fabs(dx * b.cos + dy * b.sin) < b.half_length + a.half_length * along + a.half_width * across &&
           fabs(dy * b.cos - dx * b.sin) < b.half_width + a.half_length * across + a.half_width * along;
}

/// The first step at which the two overlap, or -1.
NEARMISS_HOST_DEVICE inline int find_first_overlap(const OrientedBox* boxes, const SweepPair& pair) {
    for (int step = 0; step < pair.steps; ++step) {
        if (boxes_overlap(boxes[pair.a + step], boxes[pair.b + step])) return step;
    }
    return -1;
}

/// `first` takes one step, or -1, for each pair.
void first_overlaps(std::span<const OrientedBox> boxes, std::span<const SweepPair> pairs,
                    std::span<int> first, Backend backend = Backend::cpu);

}  // namespace nearmiss::kernels
