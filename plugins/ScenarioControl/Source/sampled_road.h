#pragma once

#include "models/scene/facts.h"
#include "models/scene/layout/faults.h"

namespace nearmiss::scene {

/// What is wrong with the road that was fitted to a sample: arms that fell apart into several roads, and
/// those that ran into another before they were continued by `extension` metres.
int count_faults(const RoadNetwork& road, const Facts& facts, double extension);

/// Takes the noise out of what the lanes share: they get one ground plane and one round speed limit, and the
/// lanes of each arm one stop line, by majority.
LaneGraph tidied(LaneGraph graph);

}  // namespace nearmiss::scene
