#include "plugins/ScenarioControl/Source/event/line.h"

#include <algorithm>

#include "runtime/lanes/lane_path.h"
#include "runtime/scenario/grip.h"

namespace nearmiss::scene {
namespace {

constexpr double reach = 1500;
constexpr double smoothing = 1.5;
constexpr double unlimited = 1000;

}  // namespace

Line::Line(const LaneGraph& graph, const std::vector<int>& core, double grip) : grip_(grip) {
    CentreLine centre = centre_line_of(graph, lanes_through(graph, core, reach / 3, reach));
    path_ = std::move(centre.line);
    z_ = std::move(centre.z);
    limit_speeds();
}

Line::Line(const Pose& start, double z, double grip)
    : path_({start.position, start * Vec2{100, 0}}),
      z_(2, z),
      top_speeds_(2, unlimited),
      grip_(grip),
      has_ends_(false) {}

double Line::within_grip(double rate, double share) const {
    return grip_ < 1 ? std::min(rate, share * traction_for(grip_)) : rate;
}

void Line::limit_speeds() {
    // The shares leave room to brake and corner at once.
    const double cornering = within_grip(5, 0.7), braking = within_grip(3.5, 0.5),
                 pulling = within_grip(2, 0.5);
    const std::vector<double>& stations = path_.stations();
    // Over a stretch this long, the kinks of a surveyed line are no bends.
    constexpr double stretch = 12;
    for (const double s : stations) {
        const double turn = wrap_angle(pose_at(s + stretch / 2).heading - pose_at(s - stretch / 2).heading);
        top_speeds_.push_back(std::min(unlimited, std::sqrt(cornering * stretch / std::abs(turn))));
    }
    const auto limit = [&](std::size_t own, std::size_t other, double rate) {
        const double gain = 2 * rate * std::abs(stations[own] - stations[other]);
        top_speeds_[own] =
            std::min(top_speeds_[own], std::sqrt(top_speeds_[other] * top_speeds_[other] + gain));
    };
    for (std::size_t i = stations.size() - 1; i > 0; --i) limit(i - 1, i, braking);
    for (std::size_t i = 1; i < stations.size(); ++i) limit(i, i - 1, pulling);
}

Vec2 Line::point_at(double s) const {
    const double within = std::clamp(s, 0.0, path_.length());
    return s == within ? path_.point_at(s) : path_.pose_at(within) * Vec2{s - within, 0};
}

Pose Line::pose_at(double s) const {
    return {point_at(s), heading_of(point_at(s + smoothing) - point_at(s - smoothing))};
}

double Line::curvature_at(double s) const {
    return wrap_angle(pose_at(s + smoothing).heading - pose_at(s - smoothing).heading) / (2 * smoothing);
}

Across::Across(const LaneGraph& graph, const Line& line, double s) {
    constexpr double widest = 30;
    const Pose pose = line.pose_at(s);
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type == LaneType::sidewalk || lane.in_junction ||
            distance(lane.centre.points().front(), pose.position) > lane.centre.length() + widest)
            continue;
        const Projection nearest = lane.centre.project(pose.position);
        const Pose local = inverse(pose) * lane.centre.pose_at(nearest.s);
        if (nearest.distance > widest || std::abs(local.position.x) > 0.5 ||
            std::abs(std::cos(local.heading)) < 0.97 ||
            std::abs(lane.centre.value_at(lane.z, nearest.s) - line.z_at(s)) > 2)
            continue;
        strips.push_back({local.position.y, lane.centre.value_at(lane.width, nearest.s), lane.type,
                          std::cos(local.heading) < 0});
    }
    std::ranges::sort(strips, {}, [](const Strip& strip) { return std::abs(strip.offset); });
}

std::optional<double> Across::lane_beside(double offset, int side, bool oncoming) const {
    std::optional<double> best;
    for (const Strip& strip : strips) {
        const double apart = side * (strip.offset - offset);
        if (strip.type == LaneType::driving && strip.is_oncoming == oncoming && strip.width > 2.4 &&
            apart > 2 && (oncoming || apart < 5) && (!best || apart < side * (*best - offset)))
            best = strip.offset;
    }
    return best;
}

std::optional<double> Across::nearest(LaneType type, int side) const {
    const auto found = std::ranges::find_if(
        strips, [&](const Strip& strip) { return strip.type == type && side * strip.offset > 0; });
    return found == strips.end() ? std::nullopt : std::optional(found->offset);
}

double Across::edge(int side) const {
    constexpr double widest_divider = 1;
    double edge = half_width();
    for (const Strip& strip : strips) {
        if (side * strip.offset - strip.width / 2 < edge + widest_divider)
            edge = std::max(edge, side * strip.offset + strip.width / 2);
    }
    return edge;
}

double Across::half_width() const {
    return strips.empty() ? 1.75 : strips.front().width / 2;
}

}  // namespace nearmiss::scene
