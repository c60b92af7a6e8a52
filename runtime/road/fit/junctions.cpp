#include "runtime/road/fit/junctions.h"

#include <algorithm>
#include <map>

#include "runtime/road/fit/connecting_road.h"
#include "runtime/road/fit/junction_lanes.h"
#include "runtime/road/fit/lane_relations.h"
#include "runtime/road/fit/stop_lines.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::fit {
namespace {

constexpr double connector_tolerance = 0.05;

/// The passage's lanes between the two mouths.
Guide guide_along(const LaneGraph& graph, const Passage& passage, const Mouth& from, const Mouth& to) {
    Guide guide;
    for (std::size_t i = 0; i < passage.size(); ++i) {
        const GraphLane& lane = graph.lanes[passage[i]];
        const double begin = i == 0 ? lane.centre.project(from.anchor.pose.position).s : 0;
        const double end =
            i + 1 == passage.size() ? lane.centre.project(to.anchor.pose.position).s : lane.centre.length();
        const auto add = [&](double s) {
            guide.add(lane.centre.point_at(s), lane.centre.value_at(lane.z, s));
        };
        add(begin);
        for (const double s : lane.centre.stations()) {
            if (s > begin && s < end) add(s);
        }
        add(end);
    }
    return guide;
}

/// The lowest limit of the passage's lanes in the junction.
std::optional<double> own_limit_of(const LaneGraph& graph, const Passage& passage) {
    std::optional<double> lowest;
    for (std::size_t i = 1; i + 1 < passage.size(); ++i) {
        const std::optional<double> limit = graph.lanes[passage[i]].speed_limit;
        if (limit && (!lowest || *limit < *lowest)) lowest = limit;
    }
    return lowest;
}

/// Has the lane offset make up for what the smooth reference line misses of the guide.
void follow(const Guide& guide, Road& road) {
    constexpr double spacing = 0.25, close_enough = 0.04;
    const Polyline line(guide.points);
    const int steps = std::max(1, static_cast<int>(road.length() / spacing));
    std::vector<double> stations, offsets;
    for (int step = 0; step <= steps; ++step) {
        const double s = stations.emplace_back(road.length() * step / steps);
        const double miss = step == 0 || step == steps ? 0 : offset_of(line, pose_at(road, s));
        offsets.push_back(evaluate(road.lane_offset, s) + miss -
                          std::clamp(miss, -close_enough, close_enough));
    }
    road.lane_offset = profile_through(stations, offsets, 0);
}

std::vector<Connector> connectors_of(const LaneGraph& graph, const std::vector<Carriageway>& carriageways,
                                     bool sampled) {
    std::map<int, Mouth> exits;
    std::map<int, Mouth> entries;
    for (int index = 0; index < std::ssize(carriageways); ++index) {
        const auto& [road, placements] = carriageways[index];
        for (const auto& [lane, placement] : placements) {
            if (auto exit = mouth_of(road, index, placement, true)) exits.emplace(lane, *exit);
            if (auto entry = mouth_of(road, index, placement, false)) entries.emplace(lane, *entry);
        }
    }
    std::vector<Connector> connectors;
    for (const Passage& passage : passages_of(graph)) {
        if (!exits.contains(passage.front()) || !entries.contains(passage.back())) continue;
        const Mouth& from = exits.at(passage.front());
        const auto is_same = [&](const Connector& other) {
            return other.from.anchor.pose == from.anchor.pose &&
                   other.to.anchor.pose == entries.at(passage.back()).anchor.pose;
        };
        // A sample's connectors are made from their ends alone.
        if (sampled && std::ranges::any_of(connectors, is_same)) continue;
        const Mouth& to = entries.at(passage.back());
        const Guide guide = sampled ? Guide() : guide_along(graph, passage, from, to);
        Road road =
            connecting_road(from, to,
                            sampled ? alignment_between(from.anchor, to.anchor)
                                    : alignment_along(guide, connector_tolerance, from.anchor, to.anchor),
                            graph.side);
        if (!sampled) {
            follow(guide, road);
            add_inner_signals(graph, passage, road);
            if (const auto limit = own_limit_of(graph, passage))
                road.sections.front().lanes.front().speed_limit = limit;
        }
        connectors.push_back({from, to, std::move(road)});
    }
    return connectors;
}

/// Carries the pavement round each corner: along the connector that turns most towards the kerb, both of
/// those that leave its lane and of those that enter the next.
void add_corner_pavements(std::vector<Connector>& connectors, DrivingSide side) {
    const int sign = oncoming_sign(side);
    const auto turn = [&](const Connector& c) {
        return sign * wrap_angle(c.to.anchor.pose.heading - c.from.anchor.pose.heading);
    };
    for (Connector& connector : connectors) {
        const auto lies_outside = [&](const Connector& other) {
            const bool related = other.from.road_end() == connector.from.road_end() ||
                                 other.to.road_end() == connector.to.road_end();
            return related && other.from.pavement && other.to.pavement && turn(other) < turn(connector);
        };
        if (!connector.from.pavement || !connector.to.pavement ||
            std::ranges::any_of(connectors, lies_outside))
            continue;
        auto& lanes = connector.road.sections.front().lanes;
        lanes.front().marks = {{0, MarkType::solid}};
        Lane walk = pavement(-2 * sign);
        walk.predecessors = {*connector.from.pavement};
        walk.successors = {*connector.to.pavement};
        lanes.insert(sign > 0 ? lanes.end() : lanes.begin(), std::move(walk));
    }
}

}  // namespace

RoadNetwork joined(const LaneGraph& graph, const std::vector<Carriageway>& carriageways,
                   const FitOptions& options) {
    std::vector<Connector> connectors = connectors_of(graph, carriageways, options.sampled);
    if (options.add_pavements) add_corner_pavements(connectors, graph.side);
    std::vector<Road> roads;
    for (const Carriageway& carriageway : carriageways) roads.push_back(carriageway.road);
    return network_of(std::move(roads), std::move(connectors));
}

}  // namespace nearmiss::fit
