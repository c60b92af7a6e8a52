#pragma once

#include "kernels/overlap.h"
#include "kernels/road_lookup.h"
#include "runtime/scenario/actor.h"

namespace nearmiss {

inline kernels::OrientedBox footprint_of(const Size& size, const Pose& pose) {
    const Vec2 forward = direction_of(pose.heading);
    return {pose.position.x, pose.position.y, forward.x, forward.y, size.length / 2, size.width / 2};
}

/// False for an actor on a bridge and one below it.
inline bool on_one_level(double z, double other_z) {
    return std::abs(z - other_z) <= kernels::road_level_height;
}

}  // namespace nearmiss
