#pragma once

#include "runtime/scenario/scenario.h"

// Tracks as they would go on if nobody reacted.

namespace nearmiss {

class RoadMap;

/// The track, and from its end on along its lanes at its last speed, until it has the frame `last`.
Track continued_along_lanes(const RoadMap& map, Track track, int last);

/// The ego as it would drive if it took no notice of anybody.
Track unreacting(const RoadMap& map, const Scenario& scenario, int last);

/// The rollout as it would have been if the ego had neither braked nor swerved once it had reached a hazard.
Rollout without_reaction(const Scenario& scenario, const Rollout& rollout);

}  // namespace nearmiss
