#pragma once

#include <span>

#include "runtime/scenario/rollout.h"

// What an actor does after its first impact is the impact's doing, and not its driver's.

namespace nearmiss {

bool involves(const Impact& impact, std::string_view actor);

std::optional<int> first_impact_frame(const Rollout& rollout, std::string_view actor);

/// The actor's track before its first impact, or that of a vehicle or a trailer that is coupled to it.
Track driven_part(std::span<const Actor> actors, const Rollout& rollout, const Actor& actor,
                  const Track& track);

}  // namespace nearmiss
