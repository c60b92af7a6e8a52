#include "runtime/metrics/route_progress.h"

#include <algorithm>

#include "runtime/lanes/onward.h"
#include "runtime/scenario/recording.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/directed_path.h"

namespace nearmiss {
namespace {

/// More than a change across three lanes.
constexpr double most_metres_off_route = 12;
/// More than the gap that a cautious driver leaves in a queue, or before a line.
constexpr double metres_just_ahead = 15;

/// Long enough to reach beyond the track's end.
Polyline route_along(const Scenario& scenario, const Track& track) {
    double metres = 2 * metres_just_ahead;
    for (const ActorState& state : track.states) metres += std::abs(state.speed) * frame_seconds;
    // The inside of a bend is shorter than the route.
    constexpr double spare = 1.5;
    return route_of_ego(scenario, spare * metres);
}

enum class Ahead { nothing, junction, obstruction };

/// A light that is not green is an obstruction.
Ahead just_ahead(const Scenario& scenario, const RoadMap& map, const Rollout& rollout, const Track& track,
                 int frame) {
    // From each point ahead, which are 2 m apart. It takes in someone who is about to cross.
    constexpr double near = 2;
    const double reach = scenario.actor(ego_id).size.length / 2 + metres_just_ahead;
    Ahead found = Ahead::nothing;
    for (const ActorState& ahead : onward_from(map, *track.at(frame), reach)) {
        for (const Track& other : rollout.tracks) {
            if (&other != &track && other.at(frame) &&
                clearance(box_of(scenario.actor(other.actor).size, *other.at(frame)), Box{{ahead.position}}) <
                    near)
                return Ahead::obstruction;
        }
        const auto place = map.lane_along(ahead, carriageway);
        if (!place) continue;
        const GraphLane& lane = map.lane(place->lane);
        if (lane.in_junction) found = Ahead::junction;
        if (!lane.stop_line || std::abs(lane.stop_line->s - place->s) > near) continue;
        const auto program =
            std::ranges::find(scenario.signals, lane.stop_line->signal, &SignalProgram::signal);
        if (program != scenario.signals.end() && program->light_at(frame) != Light::green)
            return Ahead::obstruction;
        found = Ahead::junction;
    }
    return found;
}

}  // namespace

const Track* recorded_route(const Scenario& scenario) {
    const Rollout* log = recording_of(scenario);
    const Track* track = log && !is_directed(scenario.story, ego_id) ? log->find_track(ego_id) : nullptr;
    return track && track->first_frame == scenario.actor(ego_id).first_frame ? track : nullptr;
}

Polyline route_of_ego(const Scenario& scenario, double metres) {
    const Track* track = recorded_route(scenario);
    return track ? way_of(*road_map_of(scenario.road), track->states, metres)
                 : planned_route(scenario, metres);
}

std::optional<int> first_frame_off_route(const Scenario& scenario, const Rollout& rollout) {
    const Track& track = *rollout.find_track(ego_id);
    const Polyline route = route_along(scenario, track);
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

std::optional<Standstill> needless_standstill(const Scenario& scenario, const Rollout& rollout) {
    constexpr double crawling_speed = 0.5;
    constexpr int most_seconds_to_pull_away = 3;
    // Far more than a gap in traffic takes to come.
    constexpr int most_seconds_to_give_way = 50;
    const auto map = road_map_of(scenario.road);
    const Track& track = *rollout.find_track(ego_id);
    int first = track.end_frame();
    while (first > track.first_frame && std::abs(track.at(first - 1)->speed) < crawling_speed) --first;
    int free_seconds = 0;
    bool is_at_junction = false;
    for (int frame = first; frame < track.end_frame(); frame += frames_per_second) {
        const Ahead ahead = just_ahead(scenario, *map, rollout, track, frame);
        free_seconds += ahead != Ahead::obstruction;
        is_at_junction |= ahead == Ahead::junction;
    }
    if (free_seconds <= most_seconds_to_pull_away) return std::nullopt;
    return Standstill{first, is_at_junction && free_seconds <= most_seconds_to_give_way};
}

}  // namespace nearmiss
