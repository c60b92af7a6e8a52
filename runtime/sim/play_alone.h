#pragma once

#include "runtime/scenario/scenario.h"
#include "runtime/sim/batch.h"

// A story played without the traffic model, so that no network is loaded. Whoever the model would drive, or
// direct by an adapter, keeps its speed and its lane.

namespace nearmiss {

/// One rollout for each run. The batch needs `roads`, and a planner is left out.
std::vector<Rollout> play_alone(const Batch& batch, RolloutLength length);
Rollout play_alone(const Scenario& scenario, RolloutLength length);

/// A batch without runs, on the scenario's road and surface.
Batch batch_on(const Scenario& scenario);

}  // namespace nearmiss
