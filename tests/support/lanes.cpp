#include "tests/support/lanes.h"

#include <algorithm>

namespace nearmiss::testing {
namespace {

constexpr int arms = 4;
constexpr double arm_length = 150;

LaneGraph arms_from(double mouth, Control control) {
    LaneGraph graph;
    for (int arm = 0; arm < arms; ++arm) {
        const Pose frame{{}, arm * pi / 2};
        const double side = lane_width / 2;
        const int in = add_lane(graph, {frame * Vec2{mouth + arm_length, side}, frame * Vec2{mouth, side}});
        add_lane(graph, {frame * Vec2{mouth, -side}, frame * Vec2{mouth + arm_length, -side}});
        if (control != Control::none) graph.lanes[in].stop_line = {arm_length, control, std::to_string(arm)};
    }
    return graph;
}

/// Joins two lanes by a cubic Bézier curve.
void connect(LaneGraph& graph, int from, int to) {
    constexpr int pieces = 16;
    const Pose start = graph.lanes[from].centre.pose_at(graph.lanes[from].centre.length());
    const Pose end = graph.lanes[to].centre.pose_at(0);
    const double handle = 0.39 * distance(start.position, end.position);
    const Vec2 leaving = start * Vec2{handle, 0};
    const Vec2 arriving = end * Vec2{-handle, 0};
    std::vector<Vec2> points;
    for (int i = 0; i <= pieces; ++i) {
        const double t = static_cast<double>(i) / pieces;
        const Vec2 middle = lerp(leaving, arriving, t);
        points.push_back(lerp(lerp(lerp(start.position, leaving, t), middle, t),
                              lerp(middle, lerp(arriving, end.position, t), t), t));
    }
    const int connector = add_lane(graph, points);
    graph.lanes[connector].in_junction = true;
    graph.link(from, connector);
    graph.link(connector, to);
}

}  // namespace

int add_lane(LaneGraph& graph, const std::vector<Vec2>& points, LaneType type) {
    const Polyline line(points);
    const int count = 2 + static_cast<int>(line.length());
    graph.lanes.push_back({.type = type,
                           .centre = line.resampled(count),
                           .z = std::vector(count, 0.0),
                           .width = std::vector(count, lane_width)});
    return static_cast<int>(graph.lanes.size()) - 1;
}

LaneGraph straight_road(int lanes, double length) {
    LaneGraph graph;
    for (int lane = 0; lane < lanes; ++lane) {
        add_lane(graph, {{0, lane * lane_width}, {length, lane * lane_width}});
        if (lane > 0) graph.lanes[lane].right = lane - 1;
        if (lane + 1 < lanes) graph.lanes[lane].left = lane + 1;
    }
    return graph;
}

LaneGraph crossroads(Control control) {
    LaneGraph graph = arms_from(10, control);
    for (int from = 0; from < arms; ++from) {
        for (int turn = 1; turn < arms; ++turn) connect(graph, 2 * from, 2 * ((from + turn) % arms) + 1);
    }
    return graph;
}

LaneGraph roundabout() {
    constexpr double radius = 16;
    LaneGraph graph = arms_from(24, Control::give_way);
    const int first_arc = static_cast<int>(graph.lanes.size());
    for (int arm = 0; arm < arms; ++arm) {
        std::vector<Vec2> points;
        for (int degrees = 30; degrees <= 60; ++degrees)
            points.push_back(radius * direction_of((90 * arm + degrees) * pi / 180));
        add_lane(graph, points);
    }
    for (int arm = 0; arm < arms; ++arm) {
        const int next = (arm + 1) % arms;
        connect(graph, 2 * arm, first_arc + arm);
        connect(graph, first_arc + arm, first_arc + next);
        connect(graph, first_arc + arm, 2 * next + 1);
    }
    return graph;
}

const GraphLane& lane_nearest(const LaneGraph& graph, Vec2 point) {
    return *std::ranges::min_element(
        graph.lanes, {}, [&](const GraphLane& lane) { return lane.centre.project(point).distance; });
}

Actor actor_at(std::string id, Pose pose, double speed, ActorType type) {
    return {std::move(id), type, typical_size(type), 0, {pose.position, 0, pose.heading, speed}};
}

}  // namespace nearmiss::testing
