#pragma once

#include "models/scene/data/lane_builder.h"
#include "models/scene/facts.h"

namespace nearmiss::scene {

/// A road with these completed facts. An open road follows `spine` if there is one.
DrawnLayout procedural_layout(const Facts& facts, Random& random, const Spine* spine = nullptr);

/// Gives the lanes the slope and a speed limit that suit the facts.
void add_heights_and_limits(LaneGraph& graph, const Facts& facts, Random& random);

}  // namespace nearmiss::scene
