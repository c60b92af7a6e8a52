#pragma once

#include "models/traffic/loop/casting.h"
#include "runtime/scenario/rollout.h"
#include "runtime/sim/batch.h"

namespace nearmiss::traffic {

/// Adds what became of one of the actor's directions to the rollout's account.
void explain_direction(const RoadMap& map, std::span<const SignalProgram> signals, const Actor& actor,
                       const DirectedSpan& span, Rollout& rollout);

}  // namespace nearmiss::traffic
