#pragma once

#include "runtime/road/road.h"

namespace nearmiss::fit {

/// Lays the connecting roads of each junction on one smooth surface, which meets the junction's arms. A map
/// gives each lane its own heights, and where lanes cross these disagree. Level junctions stay as they are.
void smooth_junction_heights(RoadNetwork& network);

}  // namespace nearmiss::fit
