#include "plugins/Sumo/Source/network.h"

#include <set>

#include "plugins/Shared/sumo/elements.h"
#include "plugins/Shared/sumo/signals.h"
#include "plugins/Shared/xml_reading.h"
#include "runtime/road/fit/strays.h"

namespace nearmiss::sumo {
namespace {

using xml::Node;

GraphLane lane_along(std::span<const Node> parts) {
    Shape shape = shape_of(parts);
    const std::size_t count = shape.points.size();
    return {.type = type_of(parts.front()),
            .centre = Polyline(std::move(shape.points)),
            .z = std::move(shape.z),
            .width = std::vector(count, number_of(parts.front(), "width", default_lane_width))};
}

class LaneReader {
public:
    explicit LaneReader(Node net) : signals_(net) {
        graph_.side = net.attribute("lefthand").as_bool() ? DrivingSide::left : DrivingSide::right;
        for (const Node edge : net.children("edge")) read_edge(edge);
        std::map<int, std::vector<Node>> leaving;
        for (const Node connection : net.children("connection")) {
            const std::string from = lane_id(connection, "from", "fromLane");
            if (internal_.contains(from))
                next_internal_[from] = text_of(connection, "via");
            else if (lanes_.contains(from) && lanes_.contains(lane_id(connection, "to", "toLane")))
                leaving[lanes_.at(from)].push_back(connection);
        }
        for (auto& [lane, connections] : leaving) connect(lane, std::move(connections));
    }

    const LaneGraph& graph() const { return graph_; }
    const std::vector<SignalProgram>& programs() const { return signals_.programs(); }
    int others() const { return others_; }

private:
    int add(GraphLane lane) {
        graph_.lanes.push_back(std::move(lane));
        return static_cast<int>(graph_.lanes.size()) - 1;
    }

    void read_edge(Node edge) {
        const std::string_view function = text_of(edge, "function");
        for (const Node element : edge.children("lane")) {
            const std::string id(text_of(element, "id"));
            if (function == "internal") internal_[id] = element;
            if (!function.empty() && function != "normal") continue;
            GraphLane lane = lane_along({&element, 1});
            // Service roads and yards are closed to private cars.
            if (allows(element, "delivery") || allows(element, "truck") || allows(element, "taxi"))
                lane.type = LaneType::driving;
            if (lane.type == LaneType::driving && element.attribute("speed"))
                lane.speed_limit = number_of(element, "speed");
            if (lane.type == LaneType::other)
                ++others_;
            else
                lanes_[id] = add(std::move(lane));
        }
    }

    void connect(int from, std::vector<Node> connections) {
        // A lane has one light, which is that of its first turn.
        std::ranges::stable_partition(connections,
                                      [](Node connection) { return text_of(connection, "dir") == "s"; });
        std::vector<Turn> turns;
        for (const Node connection : connections) {
            const int to = lanes_.at(lane_id(connection, "to", "toLane"));
            std::vector<Node> parts;
            for (std::string id(text_of(connection, "via")); internal_.contains(id);
                 id = next_internal_[id]) {
                if (std::ranges::count(parts, internal_.at(id)) > 0)
                    throw xml::BadElement(connection, phrase("leads in a circle"));
                parts.push_back(internal_.at(id));
            }
            std::optional<int> connector;
            if (!parts.empty()) {
                GraphLane lane = lane_along(parts);
                lane.type = graph_.lanes[from].type;
                lane.in_junction = true;
                connector = add(std::move(lane));
                graph_.link(*connector, to);
            }
            graph_.link(from, connector.value_or(to));
            turns.push_back({connection, connector});
        }
        signals_.place_stop_lines(graph_, from, turns);
    }

    LaneGraph graph_;
    Signals signals_;
    std::map<std::string, int> lanes_;
    std::map<std::string, Node> internal_;
    std::map<std::string, std::string> next_internal_;
    int others_ = 0;
};

GeoReference geo_reference_of(Node location) {
    const std::vector<std::string_view> offset = split(text_of(location, "netOffset"), ',');
    if (!text_of(location, "projParameter").starts_with('+') || offset.size() < 2) return {};
    return {std::string(text_of(location, "projParameter")),
            {{0 - to_number(offset[0]), 0 - to_number(offset[1])}}};
}

}  // namespace

Scenario read_network(Node net) {
    if (net.name() != std::string_view("net"))
        throw Error("is not a SUMO network: its root element is <{}>", net.name());
    const LaneReader reader(net);
    Scenario scenario;
    scenario.road = fit_map(reader.graph(), scenario.account, {.marks_junctions = true});
    scenario.road.geo_reference = geo_reference_of(net.child("location"));

    std::set<std::string_view> lights;
    for (const Road& road : scenario.road.roads) {
        for (const Signal& signal : road.signals) lights.insert(signal.id);
    }
    std::ranges::copy_if(reader.programs(), std::back_inserter(scenario.signals),
                         [&](const SignalProgram& program) { return lights.contains(program.signal); });
    if (!scenario.signals.empty())
        scenario.account.assumed.emplace_back(
            phrase("Lights run their usual durations. Where the turns from a lane have lights of their own, "
                   "the lane has the one for going straight."));
    const std::size_t crossings =
        net.select_nodes("edge[@function = 'crossing' or @function = 'walkingarea']").size();
    if (crossings > 0)
        scenario.account.not_done.push_back(
            fmt::format(phrase("The map's crossings and walking areas ({}) were not read."), crossings));
    if (reader.others() > 0)
        scenario.account.not_done.push_back(fmt::format(
            phrase("The map's lanes for trains, ships and the like ({}) were not read."), reader.others()));
    return scenario;
}

}  // namespace nearmiss::sumo
