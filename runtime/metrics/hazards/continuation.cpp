#include "runtime/metrics/hazards/continuation.h"

#include <algorithm>

#include "runtime/lanes/onward.h"
#include "runtime/metrics/hazards/hazards.h"
#include "runtime/metrics/impacts.h"
#include "runtime/sim/closest.h"

namespace nearmiss {

Track continued_along(const Polyline& way, double s, double speed, Track track, int last) {
    const double z = track.states.back().z;
    while (track.end_frame() <= last) {
        const Pose pose = smooth_pose_at(way, s += speed * frame_seconds);
        track.states.push_back({pose.position, z, pose.heading, speed});
    }
    return track;
}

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

Rollout without_impacts(const Scenario& scenario, Rollout rollout) {
    if (rollout.impacts.empty()) return rollout;
    const auto map = road_map_of(scenario.road);
    for (Track& track : rollout.tracks) {
        if (track.driver == "storyboard" || replayed_track(scenario, rollout, track.actor)) continue;
        Track driven = driven_part(scenario.actors, rollout, scenario.actor(track.actor), track);
        if (!driven.states.empty())
            track = continued_along_lanes(*map, std::move(driven), track.end_frame() - 1);
    }
    rollout.impacts.clear();
    return rollout;
}

Rollout without_reaction(const Scenario& scenario, Rollout rollout, const Polyline& route, int frame) {
    rollout = without_impacts(scenario, std::move(rollout));
    constexpr double least_braking = 0.1;
    constexpr double least_swerve = 0.2;
    const Track& driven = *rollout.find_track(ego_id);
    const auto map = road_map_of(scenario.road);
    const int last = rollout.frame_count + frame_nearest(criticality_horizon);
    const auto reacts = [&](const ActorState& now, const ActorState& next) {
        return now.speed - next.speed > least_braking * frame_seconds ||
               route.project(next.position).distance > least_swerve;
    };
    while (frame + 1 < driven.end_frame() && !reacts(*driven.at(frame), *driven.at(frame + 1))) ++frame;

    Rollout result{.frame_count = last + 1, .events = rollout.events, .signals = rollout.signals};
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
