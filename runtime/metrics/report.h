#pragma once

#include "runtime/core/json.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// What `nearmiss report` says: the road, what was asked beside what was measured, what was assumed or
/// not done, what drove each actor, and the findings of the current rollout.
Json report_of(const Scenario& scenario);

/// The part of the report that a user should not miss: the checks, the assumptions and what was not done.
Json checks_of(const Scenario& scenario);

}  // namespace nearmiss
