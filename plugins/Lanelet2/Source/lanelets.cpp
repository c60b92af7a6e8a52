#include "plugins/Lanelet2/Source/lanelets.h"

#include "plugins/Lanelet2/Source/rules.h"
#include "runtime/road/fit/fit_road.h"

namespace nearmiss::lanelet2 {
namespace {

using Bound = std::vector<Point>;

/// A lanelet in one direction of travel.
struct Way {
    Node lanelet;
    Bound left;
    Bound right;
    bool is_two_way = false;
};

Polyline line_of(const Bound& bound) {
    std::vector<Vec2> points;
    for (const Point& point : bound) points.push_back(point.place);
    return Polyline(std::move(points));
}

std::optional<LaneType> type_of(Node lanelet) {
    static const std::map<std::string_view, LaneType> types{{"", LaneType::driving},
                                                            {"road", LaneType::driving},
                                                            {"highway", LaneType::driving},
                                                            {"play_street", LaneType::driving},
                                                            {"bus_lane", LaneType::driving},
                                                            {"exit", LaneType::driving},
                                                            {"emergency_lane", LaneType::shoulder},
                                                            {"road_shoulder", LaneType::shoulder},
                                                            {"bicycle_lane", LaneType::biking},
                                                            {"walkway", LaneType::sidewalk},
                                                            {"shared_walkway", LaneType::sidewalk},
                                                            {"pedestrian_lane", LaneType::sidewalk}};
    const auto found = types.find(tag_of(lanelet, "subtype"));
    if (found == types.end()) return std::nullopt;
    // Naming any participant shuts out the others.
    const bool is_for_bicycles =
        tag_of(lanelet, "participant:bicycle") == "yes" && tag_of(lanelet, "participant:vehicle") != "yes";
    return found->second == LaneType::driving && is_for_bicycles ? LaneType::biking : found->second;
}

/// Neighbours share their ways, so either may run backwards. The direction is the one in which left is left.
Way way_of(const Osm& osm, Node lanelet) {
    const std::vector<Node> lefts = osm.members(lanelet, "left"), rights = osm.members(lanelet, "right");
    if (lefts.size() != 1 || rights.size() != 1)
        throw xml::BadElement(lanelet, phrase("needs one left and one right way"));
    Way way{lanelet, osm.points_of(lefts.front()), osm.points_of(rights.front())};
    const Polyline left = line_of(way.left), right = line_of(way.right);
    if (left.project(right.point_at(right.length() / 2)).offset > 0) std::ranges::reverse(way.left);
    if (right.project(left.point_at(left.length() / 2)).offset < 0) std::ranges::reverse(way.right);
    way.is_two_way = type_of(lanelet) == LaneType::driving &&
                     (tag_of(lanelet, "one_way") == "no" || tag_of(lanelet, "one_way") == "false");
    return way;
}

/// By the side on which oncoming lanes lie, where they are near.
DrivingSide driving_side_of(const std::vector<Way>& ways) {
    constexpr double nearby = 9;
    std::vector<Polyline> lefts;
    for (const Way& way : ways) {
        if (type_of(way.lanelet) == LaneType::driving && !way.is_two_way &&
            tag_of(way.lanelet, "turn_direction").empty())
            lefts.push_back(line_of(way.left));
    }
    // A sample says enough, and keeps a large map quick.
    lefts.resize(std::min<std::size_t>(lefts.size(), 1000));
    int on_the_left = 0;
    for (const Polyline& own : lefts) {
        const Pose middle = own.pose_at(own.length() / 2);
        for (const Polyline& other : lefts) {
            const Projection on = other.project(middle.position);
            // Oncoming left bounds touch or lie to each other's left, unless the lanes themselves are between
            // them.
            if (on.distance < nearby && std::cos(other.pose_at(on.s).heading - middle.heading) < -0.9)
                on_the_left += on.offset > -2 ? 1 : -1;
        }
    }
    return on_the_left < 0 ? DrivingSide::left : DrivingSide::right;
}

/// Each direction of a two-way lanelet gets its half.
GraphLane lane_of(const Way& way, DrivingSide side) {
    const Polyline left = line_of(way.left), right = line_of(way.right);
    std::vector<double> heights;
    for (const Point& point : way.left) heights.push_back(point.z);
    const double across = !way.is_two_way ? 0.5 : side == DrivingSide::right ? 0.75 : 0.25;
    const double length = std::max(left.length(), right.length());
    if (!(length < max_lane_length))
        throw xml::BadElement(
            way.lanelet, fmt::format(phrase("is longer than the limit of {} km"), max_lane_length / 1000));
    const int steps = 2 + static_cast<int>(length);
    GraphLane lane{.type = type_of(way.lanelet).value_or(LaneType::other),
                   .in_junction = !tag_of(way.lanelet, "turn_direction").empty()};
    std::vector<Vec2> centre;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const Pose a = left.pose_at(share * left.length()), b = right.pose_at(share * right.length());
        centre.push_back(lerp(a.position, b.position, across));
        lane.z.push_back(left.value_at(heights, share * left.length()));
        // Paired points may be staggered, so the width is measured square to the lane.
        lane.width.push_back(std::abs(cross(direction_of(a.heading + wrap_angle(b.heading - a.heading) / 2),
                                            a.position - b.position)) /
                             (way.is_two_way ? 2 : 1));
    }
    lane.centre = Polyline(std::move(centre));
    return lane;
}

}  // namespace

LaneGraph read_lanelets(const Osm& osm, Account& account) {
    std::vector<Way> ways;
    int others = 0;
    for (const Node relation : osm.relations()) {
        if (tag_of(relation, "type") == "lanelet" && type_of(relation))
            ways.push_back(way_of(osm, relation));
        else if (tag_of(relation, "type") == "lanelet" || tag_of(relation, "type") == "multipolygon")
            ++others;
    }
    if (ways.empty())
        throw Error(
            "has no lanelets; make a SUMO network of plain OpenStreetMap data with netconvert, and open "
            "that");
    LaneGraph graph{.side = driving_side_of(ways)};
    const std::size_t drawn = ways.size();
    for (std::size_t i = 0; i < drawn; ++i) {
        const Way way = ways[i];
        if (way.is_two_way)
            ways.push_back({way.lanelet,
                            {way.right.rbegin(), way.right.rend()},
                            {way.left.rbegin(), way.left.rend()},
                            true});
    }

    std::multimap<std::pair<Node, Node>, int> starts;
    for (const Way& way : ways) {
        starts.emplace(std::pair(way.left.front().node, way.right.front().node), graph.lanes.size());
        read_rules(osm, way.lanelet, graph.lanes.emplace_back(lane_of(way, graph.side)));
    }
    for (int index = 0; const Way& way : ways) {
        const auto [first, last] = starts.equal_range({way.left.back().node, way.right.back().node});
        for (auto next = first; next != last; ++next) graph.link(index, next->second);
        ++index;
    }
    if (ways.size() > drawn)
        account.assumed.push_back(
            fmt::format(phrase("Each two-way lanelet ({}) is split into a half for each direction."),
                        ways.size() - drawn));
    if (others > 0)
        account.not_done.push_back(
            fmt::format(phrase("The map's crosswalks, rails and areas ({}) were not read."), others));
    return graph;
}

}  // namespace nearmiss::lanelet2
