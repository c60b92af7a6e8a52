#pragma once

#include "runtime/metrics/criteria/evidence.h"

// Criteria that an actor meets by achieving something, perhaps by a deadline. One that is missed fails,
// unless the rollout ends while it can still be achieved. The actor has a track.

namespace nearmiss {

CriterionResult judge_reach(Evidence& evidence, const Criterion& criterion);
CriterionResult judge_travel(Evidence& evidence, const Criterion& criterion);
CriterionResult judge_stop(Evidence& evidence, const Criterion& criterion);

}  // namespace nearmiss
