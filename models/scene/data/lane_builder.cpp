#include "models/scene/data/lane_builder.h"

#include <algorithm>
#include <tuple>

namespace nearmiss::scene {
namespace {

constexpr double shortest_arm = 14;

Pose turned_round(const Pose& pose) {
    return {pose.position, pose.heading + pi};
}

Polyline bezier_between(const Pose& from, const Pose& to) {
    const double quarter_turn = wrap_angle(to.heading - from.heading) / 4;
    const double handle = distance(from.position, to.position) / (3 * std::pow(std::cos(quarter_turn), 2));
    const Vec2 second = from * Vec2{handle, 0};
    const Vec2 third = to * Vec2{-handle, 0};
    std::vector<Vec2> points;
    for (int i = 0; i <= 3 * lane_points; ++i) {
        const double t = i / (3.0 * lane_points);
        const Vec2 middle = lerp(second, third, t);
        points.push_back(lerp(lerp(lerp(from.position, second, t), middle, t),
                              lerp(middle, lerp(third, to.position, t), t), t));
    }
    return Polyline(std::move(points)).resampled(lane_points);
}

}  // namespace

Pose advanced(const Pose& from, double length, double curvature) {
    const double half_turn = length * curvature / 2;
    const double chord = std::abs(half_turn) < 1e-6 ? length : length * std::sin(half_turn) / half_turn;
    return {from.position + chord * direction_of(from.heading + half_turn), from.heading + 2 * half_turn};
}

Spine arc(const Pose& origin, double from, double to, double curvature, double curved) {
    Spine spine;
    for (int i = 0; i < lane_points; ++i) {
        const double s = std::lerp(from, to, i / (lane_points - 1.0));
        const double on_arc = std::clamp(s, -curved, curved);
        spine.push_back(advanced(advanced(origin, on_arc, curvature), s - on_arc, 0));
    }
    return spine;
}

Spine reversed(Spine spine) {
    std::ranges::reverse(spine);
    std::ranges::transform(spine, spine.begin(), turned_round);
    return spine;
}

int LaneBuilder::add(GraphLane lane) {
    lane.z.assign(lane_points, 0);
    lane.width.assign(lane_points, width_);
    layout_.graph.lanes.push_back(std::move(lane));
    return static_cast<int>(layout_.graph.lanes.size()) - 1;
}

Bundle LaneBuilder::add_lanes(const Spine& spine, int count, double gap) {
    Bundle bundle;
    for (int i = 0; i < count; ++i) {
        const Vec2 aside{0, -gap - (i + 0.5) * width_};
        std::vector<Vec2> points;
        for (const Pose& pose : spine) points.push_back(pose * aside);
        bundle.push_back(add({.centre = Polyline(std::move(points))}));
        ends_.push_back({spine.front() * Pose{aside}, spine.back() * Pose{aside}});
    }
    return bundle;
}

LaneBuilder::Road LaneBuilder::add_road(const Spine& spine, const Section& section) {
    const double half = ((section.forward + section.backward) * width_ + section.median) / 2;
    Bundle forward = add_lanes(spine, section.forward, half - section.forward * width_);
    return {std::move(forward),
            add_lanes(reversed(spine), section.backward, half - section.backward * width_)};
}

LaneBuilder::Road LaneBuilder::add_arm(const ArmPlan& arm, bool is_entry) {
    const Spine outward =
        arc(arm.mouth, 0, std::max(scene_radius - norm(arm.mouth.position), shortest_arm), arm.curvature);
    if (is_entry) add_entry(turned_round(outward.back()));
    Road road = add_road(outward, arm.section);
    for (const int index : arm.control == Control::none ? Bundle() : road.backward) {
        GraphLane& lane = layout_.graph.lanes[index];
        lane.stop_line = {lane.centre.length(), arm.control};
    }
    return road;
}

void LaneBuilder::connect(int from, int to) {
    const int connector = add({.centre = bezier_between(ends_[from][1], ends_[to][0]), .in_junction = true});
    layout_.graph.link(from, connector);
    layout_.graph.link(connector, to);
}

void LaneBuilder::connect(const Bundle& from, const Bundle& to) {
    for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i) connect(from[i], to[i]);
}

DrawnLayout layout_of(const JunctionPlan& plan) {
    LaneBuilder builder(plan.lane_width);
    std::vector<LaneBuilder::Road> arms;
    for (const ArmPlan& arm : plan.arms) arms.push_back(builder.add_arm(arm, arms.size() % 2 == 0));
    std::vector<Turn> turns = plan.turns;
    std::ranges::sort(turns, {}, [](const Turn& turn) {
        const int leftmost_first = (turn.from_arm - turn.to_arm + 4) % 4;
        return std::tuple(turn.from_arm, leftmost_first, turn.from_lane, turn.to_lane);
    });
    for (const Turn& turn : turns)
        builder.connect(arms[turn.from_arm].backward[turn.from_lane],
                        arms[turn.to_arm].forward[turn.to_lane]);
    return std::move(builder).finish();
}

}  // namespace nearmiss::scene
