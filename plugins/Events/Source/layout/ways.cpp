#include "plugins/Events/Source/layout/ways.h"

#include <algorithm>
#include <map>

#include "models/scene/layout/junctions.h"
#include "plugins/Events/Source/layout/course.h"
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

Way straight_way(const Pose& start, double z, double metres) {
    return {.centre = Polyline({start.position, start * Vec2{metres, 0}}),
            .z = {z, z},
            .is_on_lanes = false,
            .s_out = metres,
            .heading = start.heading};
}

Way u_turn_from(const Way& way, double from, double to) {
    // A car's turning circle, at the middle of its box.
    constexpr double least_radius = 4.2;
    constexpr double run = 300, step = 0.5, metres_to_rejoin = 15;
    const double side = to > from ? 1 : -1, radius = std::max(std::abs(to - from) / 2, least_radius);
    const double s = std::lerp(way.s_in, way.s_out, 0.25);
    std::vector<Vec2> points;
    Way turn{.is_on_lanes = false, .lane_in = way.lane_in, .lane_out = -1, .heading = way.heading};
    const auto add = [&](double station, Vec2 local) {
        points.push_back(way.pose_at(station) * local);
        turn.z.push_back(way.z_at(station));
    };
    for (double back = run; back > 0; back -= 4 * step) add(s - back, {0, from});
    const std::size_t first = points.size();
    for (double angle = 0; angle < pi; angle += step / radius)
        add(s, {radius * std::sin(angle), from + side * radius * (1 - std::cos(angle))});
    const std::size_t last = points.size();
    for (double back = 0; back < run; back += 2 * step) {
        const double share = (1 - std::cos(pi * std::min(back / metres_to_rejoin, 1.0))) / 2;
        add(s - back, {0, std::lerp(from + 2 * side * radius, to, share)});
    }
    turn.centre = Polyline(std::move(points));
    turn.s_in = turn.centre.stations()[first];
    turn.s_out = turn.centre.stations()[last];
    turn.turn = side * pi;
    return turn;
}

Meeting meeting_of(const Stretch& own, const Stretch& other) {
    constexpr double step = 0.25, near_enough = 0.3, margin = 2;
    Meeting nearest{.distance = HUGE_VAL};
    const double first = std::max(own.from, own.way->s_in - margin);
    for (double s = first; s <= std::max(first, own.way->s_out + margin);) {
        const Vec2 point = own.way->pose_at(s) * Vec2{0, own.offset};
        // On a map, a way may come by the same place again.
        const double station = std::max(other.way->course->project(point).s, other.from);
        const double apart = distance(point, other.way->pose_at(station) * Vec2{0, other.offset});
        if (apart < nearest.distance - step / 10) nearest = {s, station, apart};
        if (apart < near_enough) break;
        s += std::max(step, apart / 2);
    }
    return nearest;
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
