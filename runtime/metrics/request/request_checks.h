#pragma once

#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// What `request` asks of its road users and of the outcome, beside what the rollout measures.
std::vector<Check> checks_of(const Request& request, const Scenario& scenario, const Rollout& rollout);

/// Whether the check is of how a report's ego braked or swerved for a hazard. A planner answers in its own
/// way.
bool is_of_reaction(const Request& request, const Check& check);

}  // namespace nearmiss
