#include "runtime/road/fit/connecting_road.h"

#include <algorithm>
#include <map>

#include "runtime/road/fit/disjoint_sets.h"
#include "runtime/road/fit/lane_edges.h"
#include "runtime/road/fit/lane_relations.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::fit {

std::optional<Mouth> mouth_of(const Road& road, int index, Placement placement, bool leaving) {
    const auto& lanes = road.sections[placement.section].lanes;
    const auto lane = std::ranges::find(lanes, placement.lane_id, &Lane::id);
    const bool along = runs_along(road, *lane);
    const bool at_end = along == leaving;
    if (placement.section != (at_end ? road.sections.size() - 1 : 0)) return std::nullopt;

    const CrossSection cut = cross_section(road, placement.section, at_end ? road.length() : 0);
    const auto strip = static_cast<std::size_t>(lane - lanes.begin());
    if (cut.width(strip) < least_linked_width) return std::nullopt;
    const Pose pose{cut.point(cut.middle(strip)), cut.reference.heading + (along ? 0 : pi)};
    Mouth mouth{index, at_end ? Contact::end : Contact::start, *lane, {pose, cut.z}, cut.width(strip)};
    const auto outer = std::ranges::find(lanes, lane->id + (lane->id > 0 ? 1 : -1), &Lane::id);
    if (outer != lanes.end() && outer->type == LaneType::sidewalk) mouth.pavement = outer->id;
    return mouth;
}

Road connecting_road(const Mouth& from, const Mouth& to, Alignment alignment, DrivingSide side) {
    Road road{.side = side,
              .curves = std::move(alignment.curves),
              .elevation = std::move(alignment.elevation),
              .predecessor = from.link(),
              .successor = to.link()};
    const int sign = oncoming_sign(side);
    const Cubic width{0, from.width, (to.width - from.width) / road.length()};
    road.lane_offset = {{0, sign * width.a / 2, sign * width.b / 2}};
    road.sections = {{.lanes = {{.id = -sign,
                                 .type = from.lane.type,
                                 .width = {width},
                                 .predecessors = {from.lane.id},
                                 .successors = {to.lane.id},
                                 .speed_limit = to.lane.speed_limit}}}};
    return road;
}

RoadNetwork network_of(std::vector<Road> roads, std::vector<Connector> connectors) {
    const std::size_t arms = roads.size();
    DisjointSets meeting(2 * arms);
    std::map<int, int> first_of_group;
    for (const auto& [from, to, road, group] : connectors) {
        meeting.join(from.road_end(), to.road_end());
        if (group)
            meeting.join(from.road_end(), first_of_group.emplace(*group, from.road_end()).first->second);
    }

    RoadNetwork network{.roads = std::move(roads)};
    for (std::size_t i = 0; i < arms; ++i) network.roads[i].id = std::to_string(i + 1);
    std::map<int, Junction> junctions;
    for (auto& [from, to, road, group] : connectors) {
        Junction& junction = junctions[meeting.find(from.road_end())];
        // Numbered on from the roads, because some players keep both in one table.
        if (junction.id.empty()) junction.id = std::to_string(arms + connectors.size() + junctions.size());
        road.id = std::to_string(network.roads.size() + 1);
        road.junction = junction.id;
        const int entered =
            std::ranges::find(road.sections.front().lanes, std::vector{from.lane.id}, &Lane::predecessors)
                ->id;
        junction.connections.push_back({from.link().id, road.id, Contact::start, {{from.lane.id, entered}}});
        for (const Mouth* mouth : {&from, &to}) {
            Road& arm = network.roads[mouth->road];
            (mouth->contact == Contact::start ? arm.predecessor : arm.successor) = RoadLink{junction.id};
        }
        network.roads.push_back(std::move(road));
    }
    for (auto& [key, junction] : junctions) network.junctions.push_back(std::move(junction));
    return network;
}

}  // namespace nearmiss::fit
