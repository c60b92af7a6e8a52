#pragma once

#include "plugins/Lanelet2/Source/write/lanelets.h"

namespace nearmiss::lanelet2 {

/// Adds stop lines, lights, signs and each junction's right of way. `lanelets` has the id of each lane's.
void add_rules(const Lanes& lanes, std::span<const int> lanelets, Document& document);

void add_crosswalks(const RoadNetwork& network, Document& document);

}  // namespace nearmiss::lanelet2
