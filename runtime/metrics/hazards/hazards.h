#pragma once

#include <vector>

#include "runtime/scenario/scenario.h"

// What a scenario puts in the ego's way: the request's other road users, whoever else the story places or
// moves, objects, and those with whom a recorded ego was in conflict.

namespace nearmiss {

/// Each is a part of the request, which counts as tested once any of its actors is, or a single actor. A
/// recording tests nobody, and so has none.
std::vector<std::vector<const Actor*>> hazards_of(const Scenario& scenario, const Rollout& rollout);

/// Null if there is no recording, or if the traffic model has moved the actor since.
const Track* replayed_track(const Scenario& scenario, const Rollout& rollout, std::string_view id);

}  // namespace nearmiss
