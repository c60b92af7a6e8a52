#pragma once

#include <span>

#include "runtime/geometry/vector.h"

// Convex polygons, whose corners run anticlockwise.

namespace nearmiss {

struct Separation {
    Vec2 normal;     ///< A unit vector, from the first polygon towards the second.
    double gap = 0;  ///< Along the normal. It is negative for an overlap, and never more than their distance.
};

/// The edge's normal along which they are furthest apart, or overlap least.
Separation separation_of(std::span<const Vec2> first, std::span<const Vec2> second);

/// From the first polygon to the second, along a unit vector. Negative where their shadows on it overlap.
double gap_along(std::span<const Vec2> first, std::span<const Vec2> second, Vec2 direction);

/// The centroid of what both cover. They must overlap.
Vec2 centre_of_overlap(std::span<const Vec2> first, std::span<const Vec2> second);

}  // namespace nearmiss
