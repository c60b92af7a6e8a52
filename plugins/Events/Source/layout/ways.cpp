#include "plugins/Events/Source/layout/ways.h"

#include <algorithm>
#include <map>

#include "models/scene/layout/junctions.h"
#include "runtime/lanes/lane_path.h"

namespace nearmiss::scene {
namespace {

constexpr double u_turn = 0.8 * pi;

/// Through the `core` lanes, and straight on from them both ways.
Way way_through(const LaneGraph& graph, const std::vector<int>& core) {
    constexpr double metres_behind = 500, metres_ahead = 1500;
    CentreLine centre = centre_line_of(graph, lanes_through(graph, core, metres_behind, metres_ahead));
    return {std::move(centre.line), std::move(centre.z), true, core.front(), core.back()};
}

/// From `first` to each of the lanes `out`, by the fewest lanes.
std::vector<std::vector<int>> passages_from(const LaneGraph& graph, int first, const std::vector<int>& out) {
    constexpr std::size_t most_lanes = 14;
    std::vector<std::vector<int>> passages;
    std::vector<std::vector<int>> open{{first}};
    std::vector<int> seen{first};
    for (std::size_t i = 0; i < open.size() && open[i].size() < most_lanes; ++i) {
        for (const int next : graph.lanes[open[i].back()].successors) {
            if (std::ranges::count(seen, next) > 0) continue;
            seen.push_back(next);
            std::vector<int> longer = open[i];
            longer.push_back(next);
            (std::ranges::count(out, next) > 0 ? passages : open).push_back(std::move(longer));
        }
    }
    return passages;
}

void add_ways_through(const LaneGraph& graph, const JunctionShape& junction, std::vector<Way>& ways) {
    constexpr double approach = 12;
    std::vector<int> in, out;
    for (const JunctionArm& arm : junction.arms) {
        in.insert(in.end(), arm.in.begin(), arm.in.end());
        out.insert(out.end(), arm.out.begin(), arm.out.end());
    }
    for (const int first : in) {
        for (const std::vector<int>& lanes : passages_from(graph, first, out)) {
            Way way = way_through(graph, lanes);
            way.s_in = way.centre.project(graph.lanes[first].centre.points().back()).s;
            way.s_out = way.centre.project(graph.lanes[lanes.back()].centre.points().front()).s;
            way.heading = way.pose_at(way.s_in - approach).heading;
            way.turn = wrap_angle(way.pose_at(way.s_out + approach).heading - way.heading);
            if (std::abs(way.turn) < u_turn) ways.push_back(std::move(way));
        }
    }
}

void add_ways_along(const LaneGraph& graph, const Pose& spot, std::vector<Way>& ways) {
    constexpr double widest = 25;
    for (int index = 0; index < std::ssize(graph.lanes); ++index) {
        const GraphLane& lane = graph.lanes[index];
        if (lane.type != LaneType::driving || lane.in_junction ||
            distance(lane.centre.points().front(), spot.position) > lane.centre.length() + widest)
            continue;
        const Projection nearest = lane.centre.project(spot.position);
        const Pose pose = lane.centre.pose_at(nearest.s);
        if (nearest.distance > std::min(widest, std::abs(nearest.offset) + 0.3) ||
            std::abs(std::cos(pose.heading - spot.heading)) < 0.9)
            continue;
        Way& way = ways.emplace_back(way_through(graph, {index}));
        way.s_in = way.s_out = way.centre.project(pose.position).s;
        way.heading = pose.heading;
    }
}

}  // namespace

Pose Way::pose_at(double s) const {
    constexpr double half_chord = 1.5;
    const auto point_at = [&](double station) {
        const double within = std::clamp(station, 0.0, centre.length());
        return centre.pose_at(within) * Vec2{station - within, 0};
    };
    return {point_at(s), heading_of(point_at(s + half_chord) - point_at(s - half_chord))};
}

double Way::station_of(Vec2 point) const {
    const double nearest = centre.project(point).s;
    return nearest + (inverse(pose_at(nearest)) * point).x;
}

double Way::curvature_at(double s) const {
    constexpr double stretch = 12;
    return wrap_angle(pose_at(s + stretch / 2).heading - pose_at(s - stretch / 2).heading) / stretch;
}

Way straight_way(const Pose& start, double z) {
    return {Polyline({start.position, start * Vec2{1, 0}}), {z, z}, false};
}

std::vector<Way> ways_past(const LaneGraph& graph, const Place& place) {
    std::vector<Way> ways;
    if (place.radius == 0) add_ways_along(graph, place.pose, ways);
    for (const JunctionShape& junction :
         place.radius > 0 ? junctions_of(graph) : std::vector<JunctionShape>()) {
        if (distance(junction.centre, place.pose.position) < place.radius / 2)
            add_ways_through(graph, junction, ways);
    }
    std::ranges::stable_sort(ways, {}, [&](const Way& way) {
        const GraphLane& lane = graph.lanes[way.lane_in];
        const bool is_at_kerb = !(graph.side == DrivingSide::left ? lane.left : lane.right);
        return std::pair(std::lround(2 * std::abs(wrap_angle(way.heading - place.pose.heading))),
                         !is_at_kerb);
    });
    return ways;
}

}  // namespace nearmiss::scene
