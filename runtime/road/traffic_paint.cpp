#include "runtime/road/traffic_paint.h"

#include <algorithm>
#include <map>
#include <set>

#include "runtime/road/lane_graph.h"
#include "runtime/road/reference_line.h"

namespace nearmiss {
namespace {

constexpr double stop_line_width = 0.4;
constexpr double give_way_width = 0.3;
constexpr int give_way_dashes = 3;
constexpr double zebra_stripe = 0.5;
constexpr double arrow_setback = 10;
constexpr double arrow_length = 4.5;
constexpr double arrow_line_width = 0.18;
constexpr double least_turn = pi / 5;
constexpr double u_turn = pi * 5 / 6;
constexpr int max_lanes_through_junction = 32;

void add_zebra(const Road& road, const Crossing& crossing, RoadDrawing& drawing) {
    // A crossing in the mouth of a junction lies past the end of its road.
    const double s = std::clamp(crossing.s, 0.0, road.length());
    const Pose centre = pose_at(road, s) * Pose{{crossing.s - s, 0}, 0};
    const auto [right, left] = carriageway_at(road, s);
    const int stripes = static_cast<int>((left - right) / (2 * zebra_stripe));
    for (int i = 0; i < stripes; ++i) {
        const double t = std::lerp(right, left, (i + 0.5) / stripes);
        const double half = crossing.width / 2;
        drawing.strokes.push_back(
            {Paint::white, zebra_stripe, {centre * Vec2{-half, t}, centre * Vec2{half, t}}});
    }
}

void add_stop_line(const GraphLane& lane, RoadDrawing& drawing) {
    const auto& [s, control, signal] = *lane.stop_line;
    const Pose pose = lane.centre.pose_at(s);
    const double half = lane.centre.value_at(lane.width, s) / 2;
    const Vec2 left = pose * Vec2{0, half};
    const Vec2 right = pose * Vec2{0, -half};
    // The connecting roads out of one lane each repeat its line.
    const auto repeats = [&](const StopMark& mark) {
        return mark.signal == signal && distance(lerp(mark.left, mark.right, 0.5), pose.position) < half;
    };
    if (lane.in_junction && std::ranges::any_of(drawing.stop_marks, repeats)) return;
    drawing.stop_marks.push_back({signal, control, left, right});
    if (control != Control::give_way) {
        drawing.strokes.push_back({Paint::white, stop_line_width, {left, right}});
        return;
    }
    for (int dash = 0; dash < give_way_dashes; ++dash) {
        const auto at = [&](double share) { return lerp(left, right, (dash + share) / give_way_dashes); };
        drawing.strokes.push_back({Paint::white, give_way_width, {at(0.2), at(0.8)}});
    }
}

/// 1 for left, 0 for straight on and -1 for right: the ways out of the junction at the end of the lane.
std::set<int> turns_after(const LaneGraph& graph, const GraphLane& lane) {
    const auto final_heading = [](const GraphLane& any) {
        return any.centre.pose_at(any.centre.length()).heading;
    };
    std::set<int> turns;
    for (const int first : lane.successors) {
        const GraphLane* last = &graph.lanes[first];
        if (!last->in_junction) continue;
        for (int i = 0; i < max_lanes_through_junction && !last->successors.empty(); ++i) {
            const GraphLane& next = graph.lanes[last->successors.front()];
            if (!next.in_junction) break;
            last = &next;
        }
        const double turn = wrap_angle(final_heading(*last) - final_heading(lane));
        if (std::abs(turn) < u_turn) turns.insert((turn > least_turn) - (turn < -least_turn));
    }
    return turns;
}

void add_arrow_head(const Pose& base, double length, RoadDrawing& drawing) {
    constexpr double half_width = 0.33;
    drawing.arrow_heads.push_back(
        {base * Vec2{0, half_width}, base * Vec2{length, 0}, base * Vec2{0, -half_width}});
}

void add_arrow(const Pose& tail, const std::set<int>& turns, RoadDrawing& drawing) {
    constexpr double straight_head = 1.3;
    constexpr double turning_head = 0.8;
    constexpr double branch = 0.6;
    constexpr double branch_angle = pi / 3;
    const double fork = arrow_length * (turns.contains(0) ? 0.35 : 0.7);
    for (const int turn : turns) {
        Stroke shaft{Paint::white, arrow_line_width, {tail.position}};
        Pose head = tail * Pose{{arrow_length - straight_head, 0}, 0};
        if (turn != 0) {
            shaft.points.push_back(tail * Vec2{fork, 0});
            head = tail * Pose{{fork, 0}, turn * branch_angle} * Pose{{branch, 0}, 0};
        }
        shaft.points.push_back(head.position);
        drawing.strokes.push_back(std::move(shaft));
        add_arrow_head(head, turn == 0 ? straight_head : turning_head, drawing);
    }
}

void add_turn_arrow(const LaneGraph& graph, const GraphLane& lane, RoadDrawing& drawing) {
    const double end = lane.stop_line ? lane.stop_line->s : lane.centre.length();
    const double s = end - arrow_setback - arrow_length;
    if (lane.in_junction || s < 0) return;
    const std::set<int> turns = turns_after(graph, lane);
    if (!turns.empty()) add_arrow(lane.centre.pose_at(s), turns, drawing);
}

/// Of the places that share an id, one that governs no lane is the post itself.
void add_posts(const RoadNetwork& network, RoadDrawing& drawing) {
    std::map<std::string_view, SignalPost> posts;
    for (const Road& road : network.roads) {
        for (const Signal& signal : road.signals) {
            const Vec2 position = pose_at(road, signal.s) * Vec2{0, signal.t};
            const SignalPost post{signal.id, signal.control, {position, 0}};
            if (signal.lanes.empty() || !posts.contains(signal.id)) posts.insert_or_assign(signal.id, post);
        }
    }
    for (const StopMark& mark : drawing.stop_marks) {
        posts.at(mark.signal).pose.heading = heading_of(left_of(mark.right - mark.left));
    }
    for (auto& [id, post] : posts) drawing.signal_posts.push_back(std::move(post));
}

}  // namespace

void add_traffic_paint(const RoadNetwork& network, RoadDrawing& drawing) {
    for (const Road& road : network.roads) {
        for (const Crossing& crossing : road.crossings) add_zebra(road, crossing, drawing);
    }
    const LaneGraph graph = lane_graph_of(network);
    for (const GraphLane& lane : graph.lanes) {
        if (lane.stop_line) add_stop_line(lane, drawing);
        if (lane.type == LaneType::driving) add_turn_arrow(graph, lane, drawing);
    }
    add_posts(network, drawing);
}

}  // namespace nearmiss
