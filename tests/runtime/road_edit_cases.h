#pragma once

#include "runtime/core/random.h"
#include "runtime/road/edit/ends.h"
#include "runtime/road/lane_graph.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::testing {

/// An edit of any kind, with values that a user might give. Many are refused.
inline road_edit::Edit random_road_edit(const RoadNetwork& network, Random& random) {
    using namespace road_edit;
    std::vector<const Road*> roads;
    for (const Road& each : network.roads) {
        if (each.junction.empty()) roads.push_back(&each);
    }
    const Road& road = *random.pick(roads);
    const double s = random.uniform(0, road.length());
    const End end{road.id, random.chance(0.5) ? Contact::start : Contact::end};
    const double point = random.chance(0.5) ? s : s_of(road, end.contact);
    Stretch stretch{.road = road.id, .at = s};
    if (random.chance(0.3)) stretch.from = random.uniform(0, s);
    if (random.chance(0.3)) stretch.to = random.uniform(s, road.length());
    const int lane = random.pick(road.sections[section_at(road, s)].lanes).id;
    const auto type = static_cast<LaneType>(random.chance(0.5) ? 0 : random.integer(1, 6));
    const Vec2 way = direction_of(random.uniform(-pi, pi));
    const road_edit::Side side = random.chance(0.5) ? road_edit::Side::left : road_edit::Side::right;
    const auto turn = [&] { return static_cast<Turn>(random.integer(0, 3)); };
    switch (random.integer(0, 19)) {
        case 0:
            return SetLaneCounts{stretch, random.integer(1, 3), random.integer(0, 2)};
        case 1:
            return AddLane{stretch, side, type, random.chance(0.3)};
        case 2:
            return AddTurnLane{end, side == road_edit::Side::left ? Turn::left : Turn::right};
        case 3:
            return AddAccelerationLane{end};
        case 4:
            return RemoveLane{stretch, lane};
        case 5:
            return SetLaneWidth{stretch, lane, random.uniform(2.5, 4.5)};
        case 6:
            return SetLaneType{stretch, lane, type};
        case 7:
            return SetLimit{stretch, {}, random.integer(2, 10) * 10 / 3.6};
        case 8:
            return SetMark{stretch, lane, static_cast<MarkType>(random.integer(0, 4)), random.chance(0.2)};
        case 9:
            return SetControl{end, static_cast<Control>(random.integer(0, 3)), point};
        case 10:
            return AddCrossing{road.id, s};
        case 11:
            return RemoveCrossing{
                road.id, road.crossings.empty() ? s : std::clamp(road.crossings[0].s, 0.0, road.length())};
        case 12:
            return SetTurns{end, {turn(), turn()}};
        case 13:
            return MovePoint{road.id, point, random.uniform(0, 8) * way};
        case 14:
            if (!network.junctions.empty()) return MoveJunction{random.pick(network.junctions).id, 4 * way};
            [[fallthrough]];
        case 15:
            return Raise{road.id, point, random.uniform(-2, 2)};
        case 16:
            return SplitRoad{road.id, s};
        case 17:
            return JoinRoads{road.id, road.successor && road.successor->contact ? road.successor->id
                                                                                : random.pick(roads)->id};
        case 18:
            if (roads.size() > 3) return DeleteRoad{road.id};
            [[fallthrough]];
        default: {
            const Vec2 from = place_of(road, point);
            return DrawRoad{{{from - random.integer(0, 1) * 50 * way, from + random.uniform(30, 120) * way},
                             random.integer(1, 2),
                             random.integer(0, 1)}};
        }
    }
}

/// The widest gap between a driving lane and one that it leads to, beyond what their widths allow.
inline double widest_gap(const LaneGraph& graph) {
    double widest = 0;
    for (const GraphLane& lane : graph.lanes) {
        for (const int index : lane.type == LaneType::driving ? lane.successors : std::vector<int>()) {
            const GraphLane& next = graph.lanes[index];
            widest = std::max(widest, distance(lane.centre.points().back(), next.centre.points().front()) -
                                          std::abs(lane.width.back() - next.width.front()) / 2);
        }
    }
    return widest;
}

}  // namespace nearmiss::testing
