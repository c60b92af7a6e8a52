#pragma once

#include "models/traffic/loop/casting.h"
#include "runtime/scenario/rollout.h"
#include "runtime/sim/batch.h"

namespace nearmiss::traffic {

/// Adds what became of the actor's direction to the rollout's account.
void explain_direction(const RoadMap& map, const Run& run, const Actor& actor, const Role& role,
                       const Mind& mind, const Orders& orders, Rollout& rollout);

}  // namespace nearmiss::traffic
