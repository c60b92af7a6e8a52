#include "runtime/metrics/hazards/reference.h"

#include <algorithm>

#include "runtime/lanes/onward.h"
#include "runtime/metrics/hazards/continuation.h"
#include "runtime/metrics/route_progress.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/planner_key.h"
#include "runtime/scenario/recording.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sight/eye.h"
#include "runtime/sim/closest.h"
#include "runtime/sim/directed_path.h"
#include "runtime/sim/play_alone.h"

namespace nearmiss {

Reference::Reference(const Scenario& scenario, const Rollout& rollout)
    : scenario_(scenario), rollout_(rollout), map_(road_map_of(scenario.road)) {
    const Rollout* log = recording_of(scenario);
    const Track* track = log ? log->find_track(ego_id) : nullptr;
    if (track && track->first_frame == scenario.actor(ego_id).first_frame &&
        !is_directed(scenario.story, ego_id))
        recorded_ = track;
}

const Polyline& Reference::route() {
    // The inside of a bend is shorter than the route.
    constexpr double spare = 1.5;
    if (route_) return *route_;
    const Track& driven = *rollout_.find_track(ego_id);
    const double top_speed = std::max(std::ranges::max(driven.states, {}, &ActorState::speed).speed, 0.0);
    const double metres =
        sight_range + spare * top_speed * (time_of(rollout_.frame_count) + criticality_horizon);
    return route_.emplace(recorded_ ? way_of(*map_, own_track().states, metres)
                                    : planned_route(scenario_, metres));
}

const Rollout& Reference::played() {
    if (played_) return *played_;
    const RolloutLength length{time_of(rollout_.frame_count - 1), true};
    if (!recorded_) return played_.emplace(play_alone(scenario_, length));
    Scenario replayed{.road = scenario_.road,
                      .signals = scenario_.signals,
                      .actors = scenario_.actors,
                      .story = scenario_.story,
                      .conditions = scenario_.conditions};
    direct_as_recorded(replayed.story, replayed.actors, *recording_of(scenario_));
    return played_.emplace(play_alone(replayed, length));
}

const Track& Reference::own_track() {
    if (own_) return *own_;
    const Actor& ego = scenario_.actor(ego_id);
    const Track start{ego.id, {}, ego.first_frame, {ego.start}};
    if (recorded_) return own_.emplace(laid_out(manoeuvre_of(recorded_->states), ego.start, ego.first_frame));
    // Only the traffic model can follow a sketch.
    if (last_direction<Sketch>(scenario_.story, ego_id) && ego.start.speed > 0)
        return own_.emplace(continued_along(
            route(), 0, ego.start.speed, start,
            std::min(frame_nearest(max_seconds),
                     ego.first_frame +
                         frame_nearest(std::min(max_seconds, route().length() / ego.start.speed)) - 1)));
    const Track* played_track = is_directed(scenario_.story, ego_id) ? played().find_track(ego_id) : nullptr;
    return own_.emplace(played_track ? *played_track : start);
}

const Track& Reference::ego_until(int last) {
    if (continued_.states.empty() || continued_.end_frame() <= last)
        continued_ = continued_along_lanes(*map_, own_track(), last);
    return continued_;
}

bool Reference::has_reacted() {
    // Slowing for a bend takes off less.
    constexpr double share_of_speed = 0.25;
    const std::vector<ActorState>& states = own_track().states;
    return recorded_ ||
           states.back().speed < share_of_speed * std::ranges::max(states, {}, &ActorState::speed).speed;
}

bool Reference::is_told_to_stand() {
    if (!recorded_ && !is_directed(scenario_.story, ego_id)) return false;
    // What the adapters make of a direction is not known beforehand, and a planner ignores it.
    if (!rollout_.account.models.contains(planner_key) && !directions_of(scenario_.story, ego_id).empty() &&
        !last_direction<Manoeuvre>(scenario_.story, ego_id))
        return true;
    // One that stops because it has run into somebody was to drive on.
    for (std::size_t index = 0; !recorded_ && index < played().events.size(); ++index) {
        const Event& event = scenario_.story.events[index];
        if (!played().events[index].starts.empty() && std::ranges::count(event.actors, ego_id) > 0 &&
            std::ranges::any_of(event.trigger, [](const std::vector<Clause>& conditions) {
                return std::ranges::count(conditions, "contact", &Clause::kind) > 0;
            }))
            return false;
    }
    const Track& track = own_track();
    const int last = std::clamp(rollout_.frame_count - 1, track.first_frame, track.end_frame() - 1);
    return std::min(std::abs(track.at(last)->speed), std::abs(track.states.back().speed)) < crawling_speed;
}

}  // namespace nearmiss
