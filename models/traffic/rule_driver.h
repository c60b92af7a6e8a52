#pragma once

#include "models/traffic/view/agent.h"

namespace nearmiss::traffic {

/// The baseline of the evaluation: the intelligent driver model along the route, stopping at lights.
Action action_by_rules(const Agent& agent, const Encounter* leader);

}  // namespace nearmiss::traffic
