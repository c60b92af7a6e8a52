#pragma once

#include <array>

#include "kernels/overlap.h"
#include "runtime/geometry/vector.h"

namespace nearmiss {

/// An actor's footprint.
struct Box {
    Pose centre;
    double length = 0;
    double width = 0;
};

NEARMISS_PORTABLE inline kernels::OrientedBox oriented(const Box& box) {
    const Vec2 forward = direction_of(box.centre.heading);
    return {box.centre.position.x, box.centre.position.y, forward.x, forward.y,
            box.length / 2,        box.width / 2};
}

/// Front left, rear left, rear right, front right.
std::array<Vec2, 4> corners_of(const Box& box);
bool contains(const Box& box, Vec2 point);
/// Boxes that only touch do not overlap.
bool overlap(const Box& a, const Box& b);
/// The least distance between the boxes; 0 when they overlap.
double clearance(const Box& a, const Box& b);

}  // namespace nearmiss
