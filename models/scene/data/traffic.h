#pragma once

#include "models/scene/facts.h"
#include "models/scene/scene.h"

namespace nearmiss::scene {

/// One moment of procedural traffic with these completed facts on a procedural layout, to train on.
std::vector<Actor> procedural_traffic(const LaneGraph& graph, const Facts& facts, Random& random);

}  // namespace nearmiss::scene
