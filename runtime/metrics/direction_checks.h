#pragma once

#include "runtime/scenario/rollout.h"
#include "runtime/scenario/story/story.h"

namespace nearmiss {

/// How closely each sketch and behaviour was followed, from its event's start until another event takes
/// its actor over. Those that were left to a planner get none.
std::vector<Check> direction_checks(const Story& story, const Rollout& rollout);

}  // namespace nearmiss
