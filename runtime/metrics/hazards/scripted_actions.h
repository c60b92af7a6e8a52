#pragma once

#include <vector>

#include "runtime/geometry/polyline.h"
#include "runtime/scenario/rollout.h"

// A log or a manoeuvre has no events, so when its actor does something has to be read from its track.

namespace nearmiss {

/// Frames in which an actor changes its speed or moves across the ego's route, with short pauses at most.
struct ScriptedAction {
    int first = 0;
    int last = 0;
};

std::vector<ScriptedAction> actions_in(const Track& script, const Polyline& route);

/// To the route's left. None before its start or beyond its end.
std::optional<double> offset_from(const Polyline& route, const ActorState& state);

}  // namespace nearmiss
