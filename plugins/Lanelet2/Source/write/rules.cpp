#include "plugins/Lanelet2/Source/write/rules.h"

#include "runtime/road/reference_line.h"

namespace nearmiss::lanelet2 {
namespace {

// In metres, as in the OpenDRIVE export.
constexpr double post_height = 2.2, head_height = 0.9, light_width = 0.35, sign_width = 0.9;

Tags rule_tags(const char* subtype) {
    return {{"type", "regulatory_element"}, {"subtype", subtype}};
}

/// The lanes of one road that wait at one line.
using Queue = std::vector<int>;

/// At the stop line, heading with the traffic.
Pose3 pose_of(const GraphLane& lane, double t = 0) {
    const double s = lane.stop_line->s;
    const Pose pose = lane.centre.pose_at(s);
    return Pose3::of(
        raised(pose * Vec2{0, t * lane.centre.value_at(lane.width, s)}, lane.centre.value_at(lane.z, s)),
        pose.heading);
}

int add_stop_line(const Lanes& lanes, const Queue& queue, Document& document) {
    const Pose3 first = pose_of(lanes.graph.lanes[queue.front()]);
    const auto [rightmost, leftmost] = std::ranges::minmax(
        queue, {}, [&](int lane) { return first.local(pose_of(lanes.graph.lanes[lane]).position).y; });
    return document.add_way({pose_of(lanes.graph.lanes[leftmost], 0.5).position,
                             pose_of(lanes.graph.lanes[rightmost], -0.5).position},
                            {{"type", "stop_line"}, {"subtype", "solid"}});
}

/// Returns the regulatory element.
int add_light_or_sign(const Lanes& lanes, const Queue& queue, Document& document) {
    const GraphLane& lane = lanes.graph.lanes[queue.front()];
    const Road& road = lanes.road_of(queue.front());
    const auto& [s, control, id] = *lane.stop_line;
    Pose3 post = pose_of(lane);
    // The line of a very short road has moved to the next, and its post is not known there.
    const auto signal = std::ranges::find(road.signals, id, &Signal::id);
    const Vec2 foot =
        signal == road.signals.end() ? post.position.ground() : pose_at(road, signal->s) * Vec2{0, signal->t};
    post.position = raised(foot, post.position.z + post_height);
    const int line = add_stop_line(lanes, queue, document);
    // Autoware wants the lower edge, from left to right as drivers see it, and the height.
    const auto add_head = [&](const char* type, const char* subtype, double width) {
        return document.add_way({post * Vec3{0, width / 2, 0}, post * Vec3{0, -width / 2, 0}},
                                {{"type", type},
                                 {"subtype", subtype},
                                 {"height", fmt::to_string(head_height)},
                                 {"name", lane.stop_line->signal}});
    };
    if (control != Control::traffic_light) {
        const int sign =
            add_head("traffic_sign", control == Control::stop ? "stop_sign" : "de205", sign_width);
        return document.add_relation({{"refers", sign}, {"ref_line", line}}, rule_tags("traffic_sign"));
    }
    const int light = add_head("traffic_light", "red_yellow_green", light_width);
    std::vector<int> bulbs;
    for (const char* colour : {"green", "yellow", "red"})
        bulbs.push_back(
            document.add_node(post * Vec3{0, 0, head_height * (static_cast<double>(bulbs.size()) + 0.5) / 3},
                              {{"color", colour}}));
    const int row = document.add_way(std::move(bulbs),
                                     {{"type", "light_bulbs"}, {"traffic_light_id", std::to_string(light)}});
    return document.add_relation({{"refers", light}, {"ref_line", line}, {"light_bulbs", row}},
                                 rule_tags("traffic_light"));
}

/// What the traffic that enters a junction's lane has had to obey.
struct Entry {
    Control control = Control::none;
    int rule = 0;

    auto operator<=>(const Entry&) const = default;
};

Entry entry_of(const Lanes& lanes, int lane, const std::map<int, int>& rules) {
    // A line that lies further back is not the junction's.
    constexpr double reach = 30;
    for (double behind = -lanes.graph.lanes[lane].centre.length(); behind < reach;) {
        const GraphLane& own = lanes.graph.lanes[lane];
        behind += own.centre.length();
        if (rules.contains(lane) && behind - own.stop_line->s < reach)
            return {own.stop_line->control, rules.at(lane)};
        if (own.predecessors.empty() ||
            (behind > 0 && lanes.graph.lanes[own.predecessors.front()].in_junction))
            break;
        lane = own.predecessors.front();
    }
    return {};
}

/// Lanes without a sign go before those with one, and the lanes of a light, while it is green, before all
/// others.
void add_right_of_way(const std::map<Entry, std::vector<int>>& lanelets_by_entry, Document& document) {
    for (const auto& [entry, own] : lanelets_by_entry) {
        if (entry.control == Control::stop || entry.control == Control::give_way) continue;
        std::vector<Document::Member> members;
        for (const auto& [other, theirs] : lanelets_by_entry) {
            const bool yields = other.control != Control::none &&
                                (entry.control != Control::none || other.control != Control::traffic_light);
            if (other != entry && !yields) continue;
            for (const int lanelet : theirs)
                members.push_back({other == entry ? "right_of_way" : "yield", lanelet});
        }
        if (members.size() == own.size()) continue;
        const int rule = document.add_relation(std::move(members), rule_tags("right_of_way"));
        for (const int lanelet : own) document.add_member(lanelet, {"regulatory_element", rule});
    }
}

}  // namespace

void add_rules(const Lanes& lanes, std::span<const int> lanelets, Document& document) {
    const std::vector<GraphLane>& graph = lanes.graph.lanes;
    std::map<std::tuple<std::size_t, std::size_t, bool, std::string>, Queue> queues;
    for (int i = 0; i < std::ssize(graph); ++i) {
        const auto [place, along] = lanes.sources[i];
        if (graph[i].stop_line)
            queues[{place.road, place.section, along, graph[i].stop_line->signal}].push_back(i);
    }
    std::map<int, int> rules;
    for (const auto& [key, queue] : queues) {
        const int rule = add_light_or_sign(lanes, queue, document);
        for (const int lane : queue)
            document.add_member(lanelets[lane], {"regulatory_element", rules[lane] = rule});
    }

    std::map<std::string_view, std::map<Entry, std::vector<int>>> junctions;
    for (int i = 0; i < std::ssize(graph); ++i) {
        if (!graph[i].in_junction || graph[i].type != LaneType::driving) continue;
        const Entry entry = entry_of(lanes, i, rules);
        junctions[lanes.road_of(i).junction][entry].push_back(lanelets[i]);
        // Autoware looks for a junction's light on the lanelets inside it.
        if (entry.control == Control::traffic_light && !rules.contains(i))
            document.add_member(lanelets[i], {"regulatory_element", entry.rule});
    }
    for (const auto& [id, lanelets_by_entry] : junctions) add_right_of_way(lanelets_by_entry, document);
}

void add_crosswalks(const RoadNetwork& network, Document& document) {
    for (const Road& road : network.roads) {
        for (const Crossing& crossing : road.crossings) {
            const double s = std::clamp(crossing.s, 0.0, road.length()), z = evaluate(road.elevation, s);
            const Pose centre = pose_at(road, s) * Pose{{crossing.s - s, 0}};
            const Span span = carriageway_at(road, s);
            if (span.left <= span.right) continue;
            const auto edge = [&](double ahead) {
                return document.add_way(
                    {raised(centre * Vec2{ahead, span.right}, z), raised(centre * Vec2{ahead, span.left}, z)},
                    {{"type", "zebra_marking"}});
            };
            document.add_relation({{"left", edge(-crossing.width / 2)}, {"right", edge(crossing.width / 2)}},
                                  {{"type", "lanelet"},
                                   {"subtype", "crosswalk"},
                                   {"location", "urban"},
                                   {"one_way", "no"},
                                   {"participant:pedestrian", "yes"}});
        }
    }
}

}  // namespace nearmiss::lanelet2
