#pragma once

#include "runtime/road/road.h"

namespace nearmiss::fit {

/// Continues each road end that leads nowhere straight on, by `metres` or until it would run into a road.
void extend_arms(RoadNetwork& network, double metres);

}  // namespace nearmiss::fit
