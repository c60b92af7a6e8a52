#include "plugins/CommonRoad/Source/write_map.h"

#include "plugins/CommonRoad/Source/write_values.h"
#include "runtime/core/error.h"
#include "runtime/road/fit/lane_relations.h"

namespace nearmiss::commonroad {
namespace {

using Node = pugi::xml_node;
using xml::add;

constexpr std::string_view speed_limit_sign = "274";

std::string_view type_name(const GraphLane& lane) {
    if (lane.type == LaneType::driving) return lane.in_junction ? "intersection" : "unknown";
    return lane.type == LaneType::biking    ? "bicycleLane"
           : lane.type == LaneType::parking ? "restricted"
                                            : name_of(lane.type);
}

/// `side` is +1 for the left.
Vec2 edge_of(const GraphLane& lane, double s, int side) {
    constexpr double reach = 0.5;
    const Pose pose{lane.centre.point_at(s), lane.centre.chord_heading(s, reach)};
    return pose * Vec2{0, side * lane.centre.value_at(lane.width, s) / 2};
}

/// The oncoming lane that each lane touches.
std::map<int, int> oncoming_of(const LaneGraph& graph) {
    constexpr double touching = 0.2;
    const int side = fit::oncoming_sign(graph.side);
    std::map<int, int> oncoming;
    for (const auto& [i, j] : fit::nearby_pairs(graph)) {
        const GraphLane &a = graph.lanes[i], &b = graph.lanes[j];
        if (distance(edge_of(a, 0, side), edge_of(b, b.centre.length(), side)) > touching ||
            distance(edge_of(b, 0, side), edge_of(a, a.centre.length(), side)) > touching)
            continue;
        oncoming[i] = j;
        oncoming[j] = i;
    }
    return oncoming;
}

class MapWriter {
public:
    MapWriter(const RoadNetwork& road, int& last_id)
        : graph_(lane_graph_of(road)),
          oncoming_(oncoming_of(graph_)),
          first_id_(last_id + 1),
          last_id_(last_id) {
        if (graph_.lanes.empty()) throw Error("the scenario has no road to write");
        last_id_ += static_cast<int>(graph_.lanes.size());
    }

    void write_lanelets(Node root) {
        for (int index = 0; const GraphLane& lane : graph_.lanes) {
            const Node lanelet = add(root, "lanelet", {{"id", first_id_ + index}});
            write_bound(add(lanelet, "leftBound"), lane, 1);
            write_bound(add(lanelet, "rightBound"), lane, -1);
            for (const int other : lane.predecessors)
                add(lanelet, "predecessor", {{"ref", first_id_ + other}});
            for (const int other : lane.successors) add(lanelet, "successor", {{"ref", first_id_ + other}});
            write_neighbour(lanelet, "adjacentLeft", lane.left,
                            graph_.side == DrivingSide::right ? index : -1);
            write_neighbour(lanelet, "adjacentRight", lane.right,
                            graph_.side == DrivingSide::left ? index : -1);
            write_rules(lanelet, lane);
            ++index;
        }
    }

    void write_signs(Node root) const {
        for (const auto& [sign, id] : signs_) {
            const Node element = add(add(root, "trafficSign", {{"id", id}}), "trafficSignElement");
            add_text(element, "trafficSignID", sign.first);
            if (sign.first == speed_limit_sign) add_number(element, "additionalValue", sign.second);
        }
    }

    void write_lights(Node root, const std::vector<SignalProgram>& programs) const {
        constexpr std::array colours{"inactive", "green", "yellow", "red"};
        for (const auto& [signal, id] : lights_) {
            const auto program = std::ranges::find(programs, signal, &SignalProgram::signal);
            const Node cycle = add(add(root, "trafficLight", {{"id", id}}), "cycle");
            for (const Phase& phase : program == programs.end() || program->phases.empty()
                                          ? std::vector<Phase>{{Light::off, 1}}
                                          : program->phases) {
                const Node element = add(cycle, "cycleElement");
                add_text(element, "duration", phase.frames);
                add_text(element, "color", colours[static_cast<std::size_t>(phase.light)]);
            }
        }
    }

private:
    static void write_bound(Node bound, const GraphLane& lane, int side) {
        for (std::size_t i = 0; const double s : lane.centre.stations()) {
            const Node point = add_point(bound, edge_of(lane, s, side));
            if (const double z = lane.z[i++]; z != 0) add_number(point, "z", z);
        }
    }

    void write_neighbour(Node lanelet, const char* name, std::optional<int> same_way, int facing) const {
        if (same_way)
            add(lanelet, name, {{"ref", first_id_ + *same_way}, {"drivingDir", "same"}});
        else if (oncoming_.contains(facing))
            add(lanelet, name, {{"ref", first_id_ + oncoming_.at(facing)}, {"drivingDir", "opposite"}});
    }

    template <class Key>
    int id_in(std::map<Key, int>& ids, const Key& key) {
        return ids.contains(key) ? ids.at(key) : ids[key] = ++last_id_;
    }

    void write_rules(Node lanelet, const GraphLane& lane) {
        const StopLine stop = lane.stop_line.value_or(StopLine());
        if (stop.control != Control::none) {
            const Node line = add(lanelet, "stopLine");
            for (const int side : {1, -1}) add_point(line, edge_of(lane, stop.s, side));
            add_text(line, "lineMarking", "solid");
        }
        add_text(lanelet, "laneletType", type_name(lane));
        if (lane.speed_limit)
            add(lanelet, "trafficSignRef", {{"ref", id_in(signs_, {speed_limit_sign, *lane.speed_limit})}});
        if (stop.control == Control::traffic_light)
            add(lanelet, "trafficLightRef", {{"ref", id_in(lights_, stop.signal)}});
        else if (stop.control != Control::none)
            add(lanelet, "trafficSignRef",
                {{"ref", id_in(signs_, {stop.control == Control::stop ? "206" : "205", 0})}});
    }

    LaneGraph graph_;
    std::map<int, int> oncoming_;
    int first_id_;
    int& last_id_;
    std::map<std::pair<std::string_view, double>, int> signs_;  ///< By German number and value.
    std::map<std::string, int> lights_;
};

}  // namespace

void write_map(Node root, const Scenario& scenario, int& last_id) {
    MapWriter writer(scenario.road, last_id);
    writer.write_lanelets(root);
    writer.write_signs(root);
    writer.write_lights(root, scenario.signals);
}

}  // namespace nearmiss::commonroad
