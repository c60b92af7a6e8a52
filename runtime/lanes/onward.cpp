#include "runtime/lanes/onward.h"

#include <algorithm>

#include "runtime/lanes/lane_networks.h"

namespace nearmiss {
namespace {

constexpr double spacing = 2;
constexpr double most_angle_to_lane = 0.3;

}  // namespace

std::vector<ActorState> onward_from(const RoadMap& map, ActorState from, double metres) {
    std::vector<ActorState> states;
    const auto is_short = [&] { return spacing * static_cast<double>(states.size()) < std::abs(metres); };
    if (const auto place = map.lane_along(from, carriageway);
        place && std::abs(wrap_angle(place->heading - from.heading)) <= most_angle_to_lane) {
        const double offset = map.line(place->lane).project(from.position).offset;
        LaneWalker walker(MapLanes{map, metres > 0}, {place->lane, place->s},
                          cheapest([&](int lane) { return std::abs(map.line(lane).turn()); }));
        while (is_short() && walker.advance(spacing) == 0) {
            const auto [lane, s] = walker.point();
            const Pose pose = smooth_pose_at(map.line(lane), s) * Pose{{0, offset}};
            from = {pose.position, map.lane(lane).centre.value_at(map.lane(lane).z, s), pose.heading};
            states.push_back(from);
        }
    }
    while (is_short()) {
        const Pose pose = from.pose() * Pose{{std::copysign(spacing, metres), 0}};
        from = {pose.position, from.z, pose.heading};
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
