#pragma once

#include "models/scene/facts.h"
#include "models/scene/scene.h"

namespace nearmiss::scene {

/// How many things are wrong with a sampled graph: linked ends that do not meet, connectors without both
/// links, lanes that stop short of the scene's edge, and lanes that lie on each other. It is valid with none.
int count_faults(const LaneGraph& graph);

/// The same for the road that was fitted to it: arms that fell apart into several roads, and those that ran
/// into another before they were continued by `extension` metres.
int count_faults(const RoadNetwork& road, const Facts& facts, double extension);

/// Takes the noise out of what the lanes share: they get one ground plane and one round speed limit, and the
/// lanes of each arm one stop line, by majority.
LaneGraph tidied(LaneGraph graph);

}  // namespace nearmiss::scene
