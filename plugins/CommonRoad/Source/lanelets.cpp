#include "plugins/CommonRoad/Source/lanelets.h"

#include <algorithm>
#include <map>
#include <set>

namespace nearmiss::commonroad {
namespace {

using ElementsById = std::map<std::string_view, Node>;

// Maps outside these countries use the German numbers.
const std::set<std::string_view> speed_limit_signs{"274", "274.1", "R2-1", "r301", "B14", "C43"};
const std::set<std::string_view> stop_signs{"206", "R1-1", "r2", "AB4"};
const std::set<std::string_view> give_way_signs{"205", "R1-2", "r1", "AB3a"};

std::string_view reference(Node element) {
    return element.attribute("ref").value();
}

bool has_type(Node lanelet, std::string_view type) {
    return std::ranges::any_of(lanelet.children("laneletType"),
                               [&](Node node) { return node.child_value() == type; });
}

LaneType type_of(Node lanelet) {
    if (has_type(lanelet, "sidewalk")) return LaneType::sidewalk;
    if (has_type(lanelet, "bicycleLane")) return LaneType::biking;
    if (has_type(lanelet, "parking") || has_type(lanelet, "restricted")) return LaneType::parking;
    return has_type(lanelet, "shoulder") ? LaneType::shoulder : LaneType::driving;
}

GraphLane lane_between_bounds(Node lanelet) {
    const Node left_bound = required(lanelet, "leftBound");
    const Node right_bound = required(lanelet, "rightBound");
    const std::vector<Vec2> left = points_of(left_bound);
    const std::vector<Vec2> right = points_of(right_bound);
    if (left.size() < 2 || left.size() != right.size()) {
        throw BadElement(lanelet,
                         fmt::format("has bounds of {} and {} points; they need the same number, two or more",
                                     left.size(), right.size()));
    }
    GraphLane lane{.type = type_of(lanelet), .in_junction = has_type(lanelet, "intersection")};
    std::vector<Vec2> centre;
    for (std::size_t i = 0; i < left.size(); ++i) centre.push_back(lerp(left[i], right[i], 0.5));
    lane.centre = Polyline(centre);
    for (const Node point : left_bound.children("point")) {
        const std::size_t i = lane.z.size();
        lane.z.push_back(number(point, "z", 0));
        // Paired points may be staggered, so the width is measured square to the lane.
        const Vec2 forward = direction_of(lane.centre.pose_at(lane.centre.stations()[i]).heading);
        lane.width.push_back(std::abs(cross(forward, left[i] - right[i])));
    }
    return lane;
}

void read_rules(Node lanelet, const ElementsById& signs, GraphLane& lane) {
    if (lanelet.child("speedLimit")) lane.speed_limit = number(lanelet, "speedLimit");
    const Node line = lanelet.child("stopLine");
    StopLine stop{lane.centre.length()};
    if (const auto ends = points_of(line); !ends.empty())
        stop.s = lane.centre.project(lerp(ends.front(), ends.back(), 0.5)).s;

    for (const Node holder : {lanelet, line}) {
        for (const Node link : holder.children("trafficSignRef")) {
            if (!signs.contains(reference(link))) continue;
            for (const Node sign : signs.at(reference(link)).children("trafficSignElement")) {
                const std::string_view code = word(sign, "trafficSignID");
                if (speed_limit_signs.contains(code) && sign.child("additionalValue"))
                    lane.speed_limit = number(sign, "additionalValue");
                if (stop_signs.contains(code)) stop.control = Control::stop;
                if (give_way_signs.contains(code)) stop.control = Control::give_way;
            }
        }
    }
    for (const Node holder : {lanelet, line}) {
        if (const Node light = holder.child("trafficLightRef"))
            stop = {stop.s, Control::traffic_light, std::string(reference(light))};
    }
    if (stop.control != Control::none) lane.stop_line = stop;
}

DrivingSide driving_side_of(Node root) {
    const auto oncoming = [&](const char* side) {
        return std::ranges::count_if(root.children("lanelet"), [&](Node lanelet) {
            return lanelet.child(side).attribute("drivingDir").value() == std::string_view("opposite");
        });
    };
    return oncoming("adjacentRight") > oncoming("adjacentLeft") ? DrivingSide::left : DrivingSide::right;
}

void link_lanes(Node root, const std::map<std::string_view, int>& indices, LaneGraph& graph) {
    std::set<std::pair<int, int>> links;
    for (const Node lanelet : root.children("lanelet")) {
        const auto own = indices.find(lanelet.attribute("id").value());
        for (const Node link : lanelet.children()) {
            const auto other = indices.find(reference(link));
            if (own == indices.end() || other == indices.end()) continue;
            if (link.name() == std::string_view("successor")) links.emplace(own->second, other->second);
            if (link.name() == std::string_view("predecessor")) links.emplace(other->second, own->second);
        }
    }
    for (const auto& [from, to] : links) graph.link(from, to);

    for (const pugi::xpath_node& turn :
         root.select_nodes("intersection/incoming/*[starts-with(name(), 'successors')]")) {
        if (const auto lane = indices.find(reference(turn.node())); lane != indices.end())
            graph.lanes[lane->second].in_junction = true;
    }
}

}  // namespace

LaneGraph read_lanelets(Node root, Account& account) {
    ElementsById signs;
    for (const Node sign : root.children("trafficSign")) signs[sign.attribute("id").value()] = sign;

    LaneGraph graph{.side = driving_side_of(root)};
    std::map<std::string_view, int> indices;
    int crosswalks = 0;
    for (const Node lanelet : root.children("lanelet")) {
        if (has_type(lanelet, "crosswalk")) {
            ++crosswalks;
            continue;
        }
        if (!indices.emplace(lanelet.attribute("id").value(), graph.lanes.size()).second) {
            throw BadElement(lanelet, fmt::format("repeats the id \"{}\"", lanelet.attribute("id").value()));
        }
        read_rules(lanelet, signs, graph.lanes.emplace_back(lane_between_bounds(lanelet)));
    }
    link_lanes(root, indices, graph);
    if (crosswalks > 0)
        account.not_done.push_back(fmt::format("The map's crosswalks ({}) were not read.", crosswalks));
    return graph;
}

}  // namespace nearmiss::commonroad
