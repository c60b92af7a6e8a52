#include "plugins/Events/Source/layout/across.h"

#include <algorithm>

#include "runtime/core/error.h"

namespace nearmiss::scene {
namespace {

/// Null off the lanes, and on the line between two.
const Across::Strip* strip_at(const std::vector<Across::Strip>& strips, double offset) {
    constexpr double line_width = 0.1;
    const auto found = std::ranges::find_if(strips, [&](const Across::Strip& strip) {
        return std::abs(offset - strip.offset) < strip.width / 2 - line_width;
    });
    return found == strips.end() ? nullptr : &*found;
}

}  // namespace

Across::Across(const LaneGraph& graph, const Way& way, double s) {
    constexpr double widest = 30;
    const Pose pose = way.pose_at(s);
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type == LaneType::sidewalk || lane.in_junction ||
            distance(lane.centre.points().front(), pose.position) > lane.centre.length() + widest)
            continue;
        const Projection nearest = lane.centre.project(pose.position);
        const Pose local = inverse(pose) * lane.centre.pose_at(nearest.s);
        if (nearest.distance > widest || std::abs(local.position.x) > 0.5 ||
            std::abs(std::cos(local.heading)) < 0.97 ||
            std::abs(lane.centre.value_at(lane.z, nearest.s) - way.z_at(s)) > 2)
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

double Across::any_lane_beside(double offset, int side) const {
    const auto same = lane_beside(offset, side), oncoming = lane_beside(offset, side, true);
    if (!same && !oncoming) throw Error("the road has no lane on that side");
    return same && (!oncoming || side * *same < side * *oncoming) ? *same : *oncoming;
}

double Across::lane_at(double offset) const {
    double nearest = 0;
    for (const Strip& strip : strips) {
        // The way's own lane is at 0 exactly.
        if (strip.type == LaneType::driving && std::abs(strip.offset) > half_width() &&
            std::abs(strip.offset - offset) < std::abs(nearest - offset))
            nearest = strip.offset;
    }
    return nearest;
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

bool Across::is_lane_change(double from, double to) const {
    constexpr double tolerance = 0.1;
    const Strip *own = strip_at(strips, from), *next = strip_at(strips, to);
    return own && next && next->type == LaneType::driving && std::abs(next->offset - to) < tolerance &&
           std::abs(std::abs(next->offset - own->offset) - (own->width + next->width) / 2) < tolerance;
}

bool Across::is_driven(double offset) const {
    const Strip* strip = strip_at(strips, offset);
    return strip && strip->type == LaneType::driving;
}

}  // namespace nearmiss::scene
