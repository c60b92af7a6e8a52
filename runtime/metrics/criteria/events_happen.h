#pragma once

#include "runtime/metrics/criteria/evidence.h"

namespace nearmiss {

/// Whether the ego met its hazards, and each event that is not optional began with the ego in position and
/// ran to its end. It never fails: what did not happen is not tested. The ego has a track.
CriterionResult judge_events_happen(Evidence& evidence, const Criterion& criterion);

}  // namespace nearmiss
