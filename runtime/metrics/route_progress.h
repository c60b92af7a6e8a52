#pragma once

#include <functional>
#include <optional>

#include "runtime/geometry/polyline.h"
#include "runtime/scenario/scenario.h"

// Whether an actor drove on along its route.

namespace nearmiss {

/// Below this, in m/s, an actor makes no progress.
inline constexpr double crawling_speed = 0.5;

double distance_travelled(const Track& track);

/// The first frame in which it is on another road than the route.
std::optional<int> first_frame_off_route(const Polyline& route, const Track& track);

/// Whether a road user, a red or amber light, or a junction lies just ahead in that frame of the track.
bool has_cause_to_slow(const Scenario& scenario, const Rollout& rollout, const Track& track, int frame);

/// An actor stands until the end, and for some seconds of that has no road user and no red or amber light
/// just ahead of it.
struct Standstill {
    int first_frame = 0;
    /// Before a junction or a stop line, and not yet for longer than it takes to give way.
    bool may_be_waiting = false;
};
/// `is_held_back` names the frames in which it has another reason to stand.
std::optional<Standstill> needless_standstill(const Scenario& scenario, const Rollout& rollout,
                                              const Track& track,
                                              const std::function<bool(int)>& is_held_back);

}  // namespace nearmiss
