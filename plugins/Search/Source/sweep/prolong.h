#pragma once

#include "runtime/scenario/scenario.h"

namespace nearmiss::search {

/// A file of format 1 or 2 holds a prompt's event as manoeuvres, which end with its rollout. The traffic
/// model would then give a leader other speeds than were asked for. So each vehicle of the event that is
/// ahead of the ego and still in its manoeuvre goes on along its lanes, until `last_frame`.
void prolong_manoeuvres(Scenario& scenario, int last_frame);

}  // namespace nearmiss::search
