#pragma once

#include "runtime/geometry/polyline.h"
#include "runtime/scenario/scenario.h"

// Tracks as they would go on if nobody reacted.

namespace nearmiss {

class RoadMap;

/// Adds states along `way`, from `s` on, until the track has the frame `last`.
Track continued_along(const Polyline& way, double s, double speed, Track track, int last);

/// The track, and from its end on along its lanes at its last speed, until it has the frame `last`.
Track continued_along_lanes(const RoadMap& map, Track track, int last);

/// The rollout with each simulated actor going on along its lanes from just before its first impact.
Rollout without_impacts(const Scenario& scenario, Rollout rollout);

/// The rollout as it would have been if the ego had neither braked nor left its route from `frame` on.
Rollout without_reaction(const Scenario& scenario, Rollout rollout, const Polyline& route, int frame);

}  // namespace nearmiss
