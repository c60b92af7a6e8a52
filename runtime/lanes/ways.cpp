#include "runtime/lanes/ways.h"

#include <algorithm>

namespace nearmiss {
namespace {

constexpr double pavement_joint_gap = 2.5;
constexpr double merge_length = 45;
constexpr int most_lanes_ending_together = 4;

/// The half of a pavement on the right of someone who walks along its centre line.
GraphLane right_half(const GraphLane& pavement) {
    GraphLane half{.type = LaneType::sidewalk, .z = pavement.z, .in_junction = pavement.in_junction};
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < pavement.width.size(); ++i) {
        const double s = pavement.centre.stations()[i];
        const Vec2 forward = direction_of(pavement.centre.chord_heading(s, 0.5));
        points.push_back(pavement.centre.points()[i] - (pavement.width[i] / 4) * left_of(forward));
        half.width.push_back(pavement.width[i] / 2);
    }
    half.centre = Polyline(std::move(points));
    return half;
}

GraphLane reversed(GraphLane lane) {
    lane.centre = Polyline({lane.centre.points().rbegin(), lane.centre.points().rend()});
    std::ranges::reverse(lane.z);
    std::ranges::reverse(lane.width);
    return lane;
}

/// One direction of a pavement, with the ends of the whole pavement's centre line.
struct Walk {
    int lane = 0;
    int pavement = 0;
    Vec2 from;
    Vec2 to;
};

/// Of the pavements that start near a walk's end, only the nearest count, so that a short one is not skipped.
void join_walks(std::vector<Walk> walks, LaneGraph& graph) {
    constexpr double as_near = 0.3;
    const auto start_x = [](const Walk& walk) { return walk.from.x; };
    std::ranges::stable_sort(walks, {}, start_x);
    for (const Walk& walk : walks) {
        std::vector<std::pair<double, int>> near;
        auto next = std::ranges::lower_bound(walks, walk.to.x - pavement_joint_gap, {}, start_x);
        for (; next != walks.end() && next->from.x <= walk.to.x + pavement_joint_gap; ++next) {
            const double gap = distance(walk.to, next->from);
            const bool leads_away = distance(walk.to, next->to) > gap;
            if (next->pavement != walk.pavement && gap <= pavement_joint_gap && leads_away) {
                near.emplace_back(gap, next->lane);
            }
        }
        std::ranges::sort(near);
        for (const auto& [gap, lane] : near) {
            if (gap <= near.front().first + as_near) graph.link(walk.lane, lane);
        }
    }
}

Polyline bent_towards(const Polyline& line, const Polyline& target) {
    const double length = std::min(merge_length, line.length());
    std::vector<Vec2> points = line.resampled(2 + static_cast<int>(line.length())).points();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double left = line.length() * (1 - static_cast<double>(i) / (points.size() - 1));
        if (left >= length) continue;
        const double share = 1 - left / length;
        points[i] =
            lerp(points[i], target.point_at(target.project(points[i]).s), share * share * (3 - 2 * share));
    }
    return Polyline(std::move(points));
}

}  // namespace

LaneGraph with_one_way_pavements(LaneGraph graph) {
    const auto is_pavement = [&](int lane) { return graph.lanes[lane].type == LaneType::sidewalk; };
    for (GraphLane& lane : graph.lanes) {
        std::erase_if(lane.successors, is_pavement);
        std::erase_if(lane.predecessors, is_pavement);
    }
    std::vector<Walk> walks;
    const auto count = static_cast<int>(graph.lanes.size());
    for (int index = 0; index < count; ++index) {
        if (!is_pavement(index)) continue;
        const GraphLane pavement = graph.lanes[index];
        const Vec2 start = pavement.centre.points().front();
        const Vec2 end = pavement.centre.points().back();
        walks.push_back({index, index, start, end});
        walks.push_back({static_cast<int>(graph.lanes.size()), index, end, start});
        graph.lanes[index] = right_half(pavement);
        graph.lanes.push_back(right_half(reversed(pavement)));
    }
    join_walks(std::move(walks), graph);
    return graph;
}

std::vector<Polyline> merge_ending_lanes(LaneGraph& graph) {
    std::vector<Polyline> lines;
    for (const GraphLane& lane : graph.lanes) lines.push_back(lane.centre);
    for (int round = 0; round < most_lanes_ending_together; ++round) {
        for (int index = 0; index < std::ssize(graph.lanes); ++index) {
            const GraphLane& lane = graph.lanes[index];
            for (const auto& beside : {lane.left, lane.right}) {
                if (!lane.successors.empty() || !beside || graph.lanes[*beside].successors.empty()) continue;
                lines[index] = bent_towards(lines[index], lines[*beside]);
                for (const int next : graph.lanes[*beside].successors) graph.link(index, next);
            }
        }
    }
    return lines;
}

}  // namespace nearmiss
