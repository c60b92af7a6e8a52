#pragma once

#include "plugins/Lanelet2/Source/osm.h"
#include "runtime/road/lane_graph.h"

namespace nearmiss::lanelet2 {

/// Sets the lane's speed limit, and its stop line for the strictest of its lights and signs.
void read_rules(const Osm& osm, Node lanelet, GraphLane& lane);

}  // namespace nearmiss::lanelet2
