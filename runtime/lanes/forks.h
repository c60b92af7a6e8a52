#pragma once

#include "runtime/lanes/road_map.h"

// What lies beyond the end of a lane. These read only the map's graph and lines.

namespace nearmiss {

std::vector<Branch> branches_of(const RoadMap& map, int lane);

/// Whether it is part of a roundabout.
bool is_on_ring(const RoadMap& map, int lane);

}  // namespace nearmiss
