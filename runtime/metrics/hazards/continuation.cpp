#include "runtime/metrics/hazards/continuation.h"

#include <algorithm>
#include <ranges>

#include "runtime/lanes/onward.h"
#include "runtime/metrics/hazards/actor_pair.h"
#include "runtime/metrics/hazards/hazards.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/closest.h"
#include "runtime/sim/directed_path.h"

namespace nearmiss {
namespace {

/// Adds states along `way`, from `s` on, until the track has the frame `last`.
Track continued_along(const Polyline& way, double s, double speed, Track track, int last) {
    const double z = track.states.back().z;
    while (track.end_frame() <= last) {
        const Pose pose = smooth_pose_at(way, s += speed * frame_seconds);
        track.states.push_back({pose.position, z, pose.heading, speed});
    }
    return track;
}

}  // namespace

Track continued_along_lanes(const RoadMap& map, Track track, int last) {
    const ActorState end = track.states.back();
    if (end.speed <= 0) {
        while (track.end_frame() <= last) track.states.push_back(track.continued_to(track.end_frame()));
        return track;
    }
    // The margin keeps the last state off the way's end, where it would stop.
    constexpr double margin = 5;
    const double metres = end.speed * time_of(std::max(0, last + 1 - track.end_frame())) + margin;
    return continued_along(way_of(map, {&end, 1}, metres), 0, end.speed, std::move(track), last);
}

Track unreacting(const RoadMap& map, const Scenario& scenario, int last) {
    const Actor& ego = scenario.actor(ego_id);
    double speed = ego.start.speed;
    if (const auto* manoeuvre = last_direction<Manoeuvre>(scenario.story, ego_id); manoeuvre && speed == 0)
        speed = std::ranges::max(manoeuvre->states, {}, &ActorState::speed).speed;
    const Track start{ego.id, {}, ego.first_frame, {ego.start}};
    if (speed <= 0) return continued_along_lanes(map, start, last);
    return continued_along(planned_route(scenario, speed * time_of(last)), 0, speed, start, last);
}

Rollout without_reaction(const Scenario& scenario, const Rollout& rollout) {
    constexpr double least_braking = 0.1;
    constexpr double least_swerve = 0.2;
    const Actor& ego = scenario.actor(ego_id);
    const Track& driven = *rollout.find_track(ego_id);
    int frame = driven.end_frame() - 1;
    const std::vector<std::vector<const Actor*>> hazards = hazards_of(scenario, rollout);
    for (const Actor* actor : hazards | std::views::join) {
        const ActorPair pair{ego, driven, *actor, *rollout.find_track(actor->id)};
        frame = std::min(frame, pair.first_within(reach_seconds).value_or(frame));
    }

    const auto map = road_map_of(scenario.road);
    const int last = rollout.frame_count + frame_nearest(criticality_horizon);
    const double top_speed = std::ranges::max(driven.states, {}, &ActorState::speed).speed;
    const Polyline route = planned_route(scenario, top_speed * time_of(last));
    const auto reacts = [&](const ActorState& now, const ActorState& next) {
        return now.speed - next.speed > least_braking * frame_seconds ||
               route.project(next.position).distance > least_swerve;
    };
    while (frame + 1 < driven.end_frame() && !reacts(*driven.at(frame), *driven.at(frame + 1))) ++frame;

    Rollout result{last + 1};
    const ActorState& state = *driven.at(frame);
    for (const Track& track : rollout.tracks) {
        result.tracks.push_back(&track == &driven
                                    ? continued_along(route, route.project(state.position).s, state.speed,
                                                      driven.between(0, frame), last)
                                    : continued_along_lanes(*map, track, last));
    }
    return result;
}

}  // namespace nearmiss
