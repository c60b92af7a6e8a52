#pragma once

#include <optional>

#include "runtime/geometry/polyline.h"
#include "runtime/scenario/scenario.h"

// Whether the ego drove the route that a planner is given. The ego has to have a track in the rollout.

namespace nearmiss {

/// The ego's recorded track, unless the story directs it.
const Track* recorded_route(const Scenario& scenario);
/// That track or else the planned route, and from there `metres` on.
Polyline route_of_ego(const Scenario& scenario, double metres);

/// The first frame in which it is on another road than its route.
std::optional<int> first_frame_off_route(const Scenario& scenario, const Rollout& rollout);

/// The ego stands until the end, and for some seconds of that has no road user and no red or amber light just
/// ahead of it.
struct Standstill {
    int first_frame = 0;
    /// Before a junction or a stop line, and not yet for longer than it takes to give way.
    bool may_be_waiting = false;
};
std::optional<Standstill> needless_standstill(const Scenario& scenario, const Rollout& rollout);

}  // namespace nearmiss
