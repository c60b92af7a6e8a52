#include "runtime/lanes/onward.h"

#include <algorithm>

namespace nearmiss {
namespace {

constexpr double spacing = 2;
constexpr double most_angle_to_lane = 0.3;

/// The lane that goes on most nearly straight, forwards or backwards.
std::optional<int> straightest(const RoadMap& map, int lane, bool forwards) {
    const std::vector<int>& links = forwards ? map.lane(lane).successors : map.lane(lane).predecessors;
    if (links.empty()) return std::nullopt;
    return std::ranges::min(links, {}, [&](int next) { return std::abs(map.line(next).turn()); });
}

}  // namespace

std::vector<ActorState> onward_from(const RoadMap& map, ActorState from, double metres) {
    const double step = std::copysign(spacing, metres);
    std::optional<LanePlace> place = map.lane_along(from, carriageway);
    if (place && std::abs(wrap_angle(place->heading - from.heading)) > most_angle_to_lane) place.reset();
    const double offset = place ? map.line(place->lane).project(from.position).offset : 0;
    std::vector<ActorState> states;
    while (spacing * static_cast<double>(states.size()) < std::abs(metres)) {
        if (place) place->s += step;
        while (place && (place->s < 0 || place->s > map.line(place->lane).length())) {
            const auto next = straightest(map, place->lane, step > 0);
            place = next ? std::optional(LanePlace{*next, step > 0 ? place->s - map.line(place->lane).length()
                                                                   : place->s + map.line(*next).length()})
                         : std::nullopt;
        }
        const Pose pose = place ? smooth_pose_at(map.line(place->lane), place->s) * Pose{{0, offset}}
                                : from.pose() * Pose{{step, 0}};
        from = {pose.position,
                place ? map.lane(place->lane).centre.value_at(map.lane(place->lane).z, place->s) : from.z,
                pose.heading};
        states.push_back(from);
    }
    return states;
}

Polyline way_of(const RoadMap& map, std::span<const ActorState> states, double metres) {
    constexpr double least_step = 1;
    std::vector<Vec2> points{states.front().position};
    for (const ActorState& state : states) {
        if (distance(state.position, points.back()) >= least_step) points.push_back(state.position);
    }
    for (const ActorState& state : onward_from(map, states.back(), metres)) points.push_back(state.position);
    return Polyline(std::move(points));
}

Pose smooth_pose_at(const Polyline& line, double s) {
    return {line.point_at(s), line.chord_heading(std::clamp(s, 0.0, line.length()), spacing / 2)};
}

}  // namespace nearmiss
