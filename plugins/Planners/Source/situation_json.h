#pragma once

#include "runtime/core/json.h"
#include "runtime/sim/planning.h"

namespace nearmiss::planners {

/// What a planner's process is told in one frame. The route is sent only in the first frame of a rollout.
Json situation_json(const Situation& situation, bool with_route);

}  // namespace nearmiss::planners
