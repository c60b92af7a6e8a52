#pragma once

#include "runtime/scenario/file/members.h"
#include "runtime/scenario/review.h"

// Notes and sign-offs have the same keys in a .nearmiss file and in a .review file.

namespace nearmiss {

NEARMISS_STORE_WITH_DEFAULTS(SignOff, (verdict, reviewer, time, scenario_hash, planner_hash), lapse)
NEARMISS_STORE_WITH_DEFAULTS(Note, (frame, actor, text), reviewer, time)

}  // namespace nearmiss
