#pragma once

#include "models/traffic/view/agent.h"

namespace nearmiss::traffic {

/// What stands further than this from the middle of a lane is at its side, and can be passed.
inline constexpr double kerbside_offset = 0.9;

/// Bends the agent's route round whatever of `parked` stands at the side of its lane.
void pass_parked(Agent& agent, std::span<const Box> parked);

}  // namespace nearmiss::traffic
