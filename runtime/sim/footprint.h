#pragma once

#include "kernels/road_lookup.h"
#include "runtime/scenario/actor.h"

namespace nearmiss {

NEARMISS_PORTABLE inline kernels::OrientedBox footprint_of(const Size& size, const Pose& pose) {
    return oriented({pose, size.length, size.width});
}

/// False for an actor on a bridge and one below it.
NEARMISS_PORTABLE inline bool on_one_level(double z, double other_z) {
    return std::abs(z - other_z) <= kernels::road_level_height;
}

}  // namespace nearmiss
