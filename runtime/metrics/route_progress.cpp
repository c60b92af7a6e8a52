#include "runtime/metrics/route_progress.h"

#include <algorithm>

#include "runtime/lanes/onward.h"
#include "runtime/metrics/hazards/actor_pair.h"
#include "runtime/scenario/trailers.h"

namespace nearmiss {
namespace {

/// More than a change across three lanes.
constexpr double most_metres_off_route = 12;
/// More than the gap that a cautious driver leaves in a queue, or before a line.
constexpr double metres_just_ahead = 15;

enum class Ahead { nothing, junction, obstruction };

/// A light that is not green is an obstruction, and so is a road user within `near` of the lane's middle.
Ahead just_ahead(const Scenario& scenario, const Rollout& rollout, const Track& track, int frame,
                 double near) {
    // Of the points that `onward_from` gives.
    constexpr double spacing = 2;
    const auto map = road_map_of(scenario.road);
    const Actor& actor = scenario.actor(track.actor);
    const ActorState& state = *track.at(frame);
    const double reach = actor.size.length / 2 + std::max(metres_just_ahead, reach_seconds * state.speed);
    // More than half of the longest vehicle.
    constexpr double most_overhang = 30;
    std::vector<Box> boxes;
    for (const Track& other : rollout.tracks) {
        if (other.actor == actor.id || !other.at(frame) ||
            distance(other.at(frame)->position, state.position) > reach + most_overhang)
            continue;
        if (const Actor& theirs = scenario.actor(other.actor); !are_coupled(scenario.actors, actor, theirs))
            boxes.push_back(box_of(theirs.size, *other.at(frame)));
    }
    Ahead found = Ahead::nothing;
    for (const ActorState& ahead : onward_from(*map, state, reach)) {
        if (std::ranges::any_of(boxes,
                                [&](const Box& box) { return clearance(box, Box{{ahead.position}}) < near; }))
            return Ahead::obstruction;
        const auto place = map->lane_along(ahead, carriageway);
        if (!place) continue;
        const GraphLane& lane = map->lane(place->lane);
        if (lane.in_junction) found = Ahead::junction;
        if (!lane.stop_line || std::abs(lane.stop_line->s - place->s) > spacing) continue;
        const auto program =
            std::ranges::find(scenario.signals, lane.stop_line->signal, &SignalProgram::signal);
        if (program != scenario.signals.end() && program->light_at(frame) != Light::green)
            return Ahead::obstruction;
        found = Ahead::junction;
    }
    return found;
}

}  // namespace

double distance_travelled(const Track& track) {
    double metres = 0;
    for (std::size_t i = 1; i < track.states.size(); ++i)
        metres += distance(track.states[i - 1].position, track.states[i].position);
    return metres;
}

bool has_cause_to_slow(const Scenario& scenario, const Rollout& rollout, const Track& track, int frame) {
    // It leaves out a vehicle that is parked beside the lane.
    constexpr double near = 1.1;
    return just_ahead(scenario, rollout, track, frame, near) != Ahead::nothing;
}

std::optional<int> first_frame_off_route(const Polyline& route, const Track& track) {
    for (int frame = track.first_frame; frame < track.end_frame(); frame += frames_per_second / 2) {
        if (route.project(track.at(frame)->position).distance > most_metres_off_route) return frame;
    }
    // A rollout may end just after a turn that was missed.
    constexpr double lane_width = 3.5, most_angle = pi / 6;
    const ActorState& last = track.states.back();
    const Projection place = route.project(last.position);
    const double angle = wrap_angle(last.heading - smooth_pose_at(route, place.s).heading);
    return place.distance > lane_width && std::abs(angle) > most_angle ? std::optional(track.end_frame() - 1)
                                                                       : std::nullopt;
}

std::optional<Standstill> needless_standstill(const Scenario& scenario, const Rollout& rollout,
                                              const Track& track,
                                              const std::function<bool(int)>& is_held_back) {
    // It takes in someone who is about to cross.
    constexpr double near = 2;
    constexpr int most_seconds_to_pull_away = 3;
    // Far more than a gap in traffic takes to come.
    constexpr int most_seconds_to_give_way = 50;
    constexpr double least_share_of_first_speed = 0.1;
    const double slowest = std::max(crawling_speed, least_share_of_first_speed * track.states.front().speed);
    int first = track.end_frame();
    while (first > track.first_frame && std::abs(track.at(first - 1)->speed) < slowest) --first;
    int free_seconds = 0;
    bool is_at_junction = false;
    for (int frame = first; frame < track.end_frame(); frame += frames_per_second) {
        const Ahead ahead = just_ahead(scenario, rollout, track, frame, near);
        free_seconds += ahead != Ahead::obstruction && !is_held_back(frame);
        is_at_junction |= ahead == Ahead::junction;
    }
    if (free_seconds <= most_seconds_to_pull_away) return std::nullopt;
    return Standstill{first, is_at_junction && free_seconds <= most_seconds_to_give_way};
}

}  // namespace nearmiss
