#include "plugins/Lanelet2/Source/lanelets.h"

#include "plugins/Lanelet2/Source/bounds.h"
#include "plugins/Lanelet2/Source/rules.h"
#include "plugins/Lanelet2/Source/users.h"
#include "runtime/road/fit/fit_road.h"
#include "runtime/road/fit/limits.h"

namespace nearmiss::lanelet2 {
namespace {

/// A lanelet in one direction of travel.
struct Lanelet {
    Element element;
    LaneType type = LaneType::driving;
    Bounds bounds;
    bool is_two_way = false;
    bool in_junction = false;  ///< Autoware's maps give each lanelet in a junction a turn direction.
};

std::vector<Lanelet> lanelets_of(const Osm& osm) {
    std::vector<Lanelet> lanelets;
    for (const Element element : osm.relations("lanelet")) {
        element.try_reading([&] {
            const std::optional<LaneType> type = type_of(element);
            if (!type) return;
            lanelets.push_back({element, *type, read_bounds(osm, element), is_two_way(element, *type),
                                !tag_of(element, "turn_direction").empty()});
        });
    }
    return lanelets;
}

/// By the side on which oncoming lanes lie, where they are near.
DrivingSide driving_side_of(const std::vector<Lanelet>& lanelets) {
    constexpr double nearby = 9;
    std::vector<Polyline> lefts;
    for (const Lanelet& lanelet : lanelets) {
        if (lanelet.type == LaneType::driving && !lanelet.is_two_way && !lanelet.in_junction)
            lefts.push_back(line_through(lanelet.bounds.left));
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
GraphLane lane_of(const Lanelet& lanelet, DrivingSide side) {
    const Polyline left = line_through(lanelet.bounds.left), right = line_through(lanelet.bounds.right);
    std::vector<double> heights;
    for (const Point& point : lanelet.bounds.left) heights.push_back(point.z);
    const double across = !lanelet.is_two_way ? 0.5 : side == DrivingSide::right ? 0.75 : 0.25;
    const double length = std::max(left.length(), right.length());
    if (!(length < max_lane_length))
        throw BadElement(lanelet.element,
                         fmt::format(phrase("is longer than the limit of {} km"), max_lane_length / 1000));
    const int steps = 2 + static_cast<int>(length);
    GraphLane lane{.type = lanelet.type, .in_junction = lanelet.in_junction};
    std::vector<Vec2> centre;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const Pose a = left.pose_at(share * left.length()), b = right.pose_at(share * right.length());
        centre.push_back(lerp(a.position, b.position, across));
        lane.z.push_back(left.value_at(heights, share * left.length()));
        // Paired points may be staggered, so the width is measured square to the lane.
        lane.width.push_back(std::abs(cross(direction_of(a.heading + wrap_angle(b.heading - a.heading) / 2),
                                            a.position - b.position)) /
                             (lanelet.is_two_way ? 2 : 1));
    }
    lane.centre = Polyline(std::move(centre));
    lanelet.element.require([&] { require_fittable(lane); });
    return lane;
}

/// One lanelet follows another where it begins with the nodes that the other ends with.
void link_lanes(const std::vector<Bounds>& lanes, LaneGraph& graph) {
    std::multimap<std::pair<Element, Element>, int> starts;
    for (int index = 0; const Bounds& lane : lanes)
        starts.emplace(std::pair(lane.left.front().node, lane.right.front().node), index++);
    for (int index = 0; const Bounds& lane : lanes) {
        const auto [first, last] = starts.equal_range({lane.left.back().node, lane.right.back().node});
        for (auto next = first; next != last; ++next) graph.link(index, next->second);
        ++index;
    }
}

/// In Autoware's maps, the lanelets in a junction refer to the light of the lanelet before them again.
void drop_repeated_lights(LaneGraph& graph) {
    constexpr int most_steps_back = 4;
    for (GraphLane& lane : graph.lanes) {
        if (!lane.in_junction || !lane.stop_line || lane.stop_line->control != Control::traffic_light)
            continue;
        const GraphLane* before = &lane;
        for (int step = 0; step < most_steps_back && lane.stop_line && !before->predecessors.empty();
             ++step) {
            before = &graph.lanes[before->predecessors.front()];
            if (!before->in_junction && before->stop_line &&
                before->stop_line->signal == lane.stop_line->signal)
                lane.stop_line.reset();
        }
    }
}

}  // namespace

LaneGraph read_lanelets(const Osm& osm, Account& account) {
    std::vector<Lanelet> lanelets = lanelets_of(osm);
    LaneGraph graph{.side = driving_side_of(lanelets)};
    const auto joined =
        std::ranges::count_if(lanelets, [](const Lanelet& each) { return each.bounds.is_joined; });
    const std::size_t drawn = lanelets.size();
    for (std::size_t i = 0; i < drawn; ++i) {
        if (!lanelets[i].is_two_way) continue;
        Lanelet opposite = lanelets[i];
        opposite.bounds = opposite.bounds.reversed();
        lanelets.push_back(std::move(opposite));
    }

    Rules rules(osm);
    std::vector<Bounds> bounds;
    for (const Lanelet& lanelet : lanelets) {
        lanelet.element.try_reading([&] {
            GraphLane lane = lane_of(lanelet, graph.side);
            rules.apply(lanelet.element, lanelet.is_two_way, lane);
            graph.lanes.push_back(std::move(lane));
            bounds.push_back(lanelet.bounds);
        });
    }
    link_lanes(bounds, graph);
    drop_repeated_lights(graph);

    rules.add_notes(account);
    for (const Element area : osm.relations("multipolygon"))
        area.list_as_unread(phrase("areas"), peek_tag(area, "subtype"));
    if (joined > 0)
        account.assumed.push_back(fmt::format(
            "Where a lanelet has several ways on one side ({}), they are joined end to end.", joined));
    if (lanelets.size() > drawn)
        account.assumed.push_back(
            fmt::format(phrase("Each two-way lanelet ({}) is split into a half for each direction."),
                        lanelets.size() - drawn));
    return graph;
}

}  // namespace nearmiss::lanelet2
