#pragma once

#include "runtime/core/json.h"
#include "runtime/metrics/result.h"

namespace nearmiss {

/// What `nearmiss report` says: the road, what was asked beside what was measured, what was assumed or
/// not done, what drove each actor, and the findings, events and result of the current rollout.
Json report_of(const Scenario& scenario);

/// The keys "result" and, unless that is a pass, "reason".
Json summary_of(const TestResult& result);

/// The part of the report that a user should not miss: the checks, the assumptions and what was not done.
Json checks_of(const Scenario& scenario);

}  // namespace nearmiss
