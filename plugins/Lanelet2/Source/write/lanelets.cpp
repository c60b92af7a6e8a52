#include "plugins/Lanelet2/Source/write/lanelets.h"

#include "runtime/geometry/simplify.h"
#include "runtime/io/xml/speeds.h"
#include "runtime/road/fit/disjoint_sets.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::lanelet2 {
namespace {

constexpr double spacing = 0.5, bound_tolerance = 0.02, same_place = 1e-3;

struct Bound {
    std::vector<Vec2> points;
    std::vector<double> heights;
    Tags tags;
};

/// A bound as one lanelet uses it.
struct Side {
    int bound = 0;
    bool is_reversed = false;

    /// Bound i has the ends 2i and 2i + 1.
    int first_end() const { return 2 * bound + (is_reversed ? 1 : 0); }
    int last_end() const { return 2 * bound + (is_reversed ? 0 : 1); }
};

/// For the line between lanes `edge - 1` and `edge` of a section, by its mark at the section's middle.
Tags line_tags(const Road& road, std::size_t section, std::size_t edge) {
    const std::vector<Lane>& lanes = road.sections[section].lanes;
    const Lane *left = edge > 0 ? &lanes[edge - 1] : nullptr,
               *right = edge < lanes.size() ? &lanes[edge] : nullptr;
    const std::vector<Mark>& marks = left && left->id < 0     ? left->marks
                                     : right && right->id > 0 ? right->marks
                                                              : road.sections[section].centre_marks;
    const auto after = std::ranges::upper_bound(
        marks, (section_end(road, section) - road.sections[section].s) / 2, {}, &Mark::s);
    const Mark mark = after == marks.begin() ? Mark() : after[-1];
    const auto is = [](const Lane* lane, LaneType type) { return lane && lane->type == type; };
    if (mark.type == MarkType::curb ||
        (left && right && is(left, LaneType::sidewalk) != is(right, LaneType::sidewalk)))
        return {{"type", "curbstone"}, {"subtype", "high"}};
    if (mark.type == MarkType::none) {
        if (is(left, LaneType::driving) && is(right, LaneType::driving))
            return {{"type", "virtual"}, {"lane_change", "yes"}};
        return {{"type", road.junction.empty() && !(left && right) ? "road_border" : "virtual"}};
    }
    const bool is_broken = mark.type == MarkType::broken;
    return {{"type", "line_thin"},
            {"subtype", is_broken                      ? "dashed"
                        : mark.type == MarkType::solid ? "solid"
                                                       : "solid_solid"},
            {"color", mark.yellow ? "yellow" : "white"},
            {"lane_change", is_broken ? "yes" : "no"}};
}

class Bounds {
public:
    explicit Bounds(const Lanes& lanes) : lanes_(lanes) {}

    /// The left one and the right one.
    std::array<Side, 2> add(int index) {
        const auto [place, along] = lanes_.sources[index];
        const Road& road = lanes_.road_of(index);
        const GraphLane& lane = lanes_.graph.lanes[index];
        if (const std::pair section{place.road, place.section}; std::exchange(section_, section) != section) {
            cuts_ = cross_sections(road, place.section, spacing);
            shared_.clear();
        }
        std::array<Side, 2> sides;
        for (const std::size_t edge : {place.lane, place.lane + 1}) {
            // A lane that grows out of another begins as wide as that, and so has one bound of its own.
            Bound bound;
            bool is_edge = true;
            for (std::size_t i = 0; const CrossSection& cut : cuts_) {
                const std::size_t point = along ? i : cuts_.size() - 1 - i;
                const double t = (inverse(cut.reference) * lane.centre.points()[point]).y +
                                 (edge == place.lane ? 0.5 : -0.5) * lane.width[point];
                is_edge = is_edge && std::abs(t - cut.edges[edge]) < same_place;
                bound.points.push_back(cut.point(t));
                bound.heights.push_back(cut.z_at(t));
                ++i;
            }
            bound.tags = is_edge ? line_tags(road, place.section, edge) : Tags{{"type", "virtual"}};
            const int added = static_cast<int>(all.size()),
                      own = is_edge ? shared_.emplace(edge, added).first->second : added;
            if (own == added) all.push_back(std::move(bound));
            sides[(edge == place.lane) == along ? 0 : 1] = {own, !along};
        }
        return sides;
    }

    std::vector<Bound> all;

private:
    const Lanes& lanes_;
    /// The road and the lane section that `cuts_` and `shared_` are of.
    std::pair<std::size_t, std::size_t> section_{SIZE_MAX, 0};
    std::vector<CrossSection> cuts_;
    std::map<std::size_t, int> shared_;  ///< By edge.
};

/// Moving a bound's end by more than half a lane could put it on the other bound.
bool can_share_nodes(const GraphLane& from, const GraphLane& to) {
    const double gap = distance(from.centre.points().back(), to.centre.points().front()) +
                       std::abs(from.width.back() - to.width.front()) / 2;
    return gap < std::min(from.width.back(), to.width.front()) / 2;
}

Tags lanelet_tags(const Lanes& lanes, int index) {
    constexpr double least_turn = pi / 6, fastest_urban = 70 * xml::kmh + 0.01;
    const GraphLane& lane = lanes.graph.lanes[index];
    const char* subtype = lane.type == LaneType::driving    ? "road"
                          : lane.type == LaneType::biking   ? "bicycle_lane"
                          : lane.type == LaneType::sidewalk ? "walkway"
                                                            : "road_shoulder";
    Tags tags{{"type", "lanelet"},
              {"subtype", subtype},
              {"location", lane.speed_limit > fastest_urban ? "nonurban" : "urban"},
              {"one_way", lane.type == LaneType::sidewalk ? "no" : "yes"}};
    if (lane.speed_limit)
        tags.emplace_back("speed_limit", fmt::format("{:.5g}", *lane.speed_limit / xml::kmh));
    const Road& road = lanes.road_of(index);
    if (lane.in_junction) {
        const double turn = (lanes.sources[index].along ? 1 : -1) *
                            wrap_angle(pose_at(road, road.length()).heading - pose_at(road, 0).heading);
        tags.emplace_back("turn_direction", turn > least_turn    ? "left"
                                            : turn < -least_turn ? "right"
                                                                 : "straight");
    } else if (!road.name.empty()) {
        tags.emplace_back("road_name", road.name);
    }
    return tags;
}

}  // namespace

Lanes::Lanes(const RoadNetwork& roads) : network(roads), graph(lane_graph_of(roads, spacing, sources)) {}

std::vector<int> add_lanelets(const Lanes& lanes, Document& document) {
    const std::vector<GraphLane>& graph = lanes.graph.lanes;
    Bounds bounds(lanes);
    std::vector<std::array<Side, 2>> sides;
    for (int i = 0; i < std::ssize(graph); ++i) sides.push_back(bounds.add(i));
    fit::DisjointSets ends(2 * bounds.all.size());
    for (int i = 0; i < std::ssize(graph); ++i) {
        for (const int next : graph[i].successors) {
            if (!can_share_nodes(graph[i], graph[next])) continue;
            for (const int side : {0, 1}) ends.join(sides[i][side].last_end(), sides[next][side].first_end());
        }
    }

    std::map<int, int> node_at_end;
    std::vector<int> ways;
    for (int i = 0; const auto& [points, heights, tags] : bounds.all) {
        std::vector<int> nodes;
        for (const std::size_t point : simplified(points, bound_tolerance, heights)) {
            int inner = 0;
            int& node = point == 0 || point + 1 == points.size()
                            ? node_at_end[ends.find(2 * i + (point == 0 ? 0 : 1))]
                            : inner;
            if (node == 0) node = document.add_node(raised(points[point], heights[point]));
            nodes.push_back(node);
        }
        ways.push_back(document.add_way(std::move(nodes), tags));
        ++i;
    }
    std::vector<int> lanelets;
    for (int i = 0; i < std::ssize(graph); ++i)
        lanelets.push_back(document.add_relation(
            {{"left", ways[sides[i][0].bound]}, {"right", ways[sides[i][1].bound]}}, lanelet_tags(lanes, i)));
    return lanelets;
}

std::vector<ExportFault> lost_links(const Lanes& lanes) {
    std::vector<ExportFault> faults;
    for (int i = 0; i < std::ssize(lanes.graph.lanes); ++i) {
        const GraphLane& lane = lanes.graph.lanes[i];
        for (const int next : lane.successors) {
            if (lane.type == LaneType::driving && !can_share_nodes(lane, lanes.graph.lanes[next]))
                faults.push_back(
                    {fmt::format(
                         phrase(
                             "a lane of road {} ends too far from the next, on road {}, to be linked to it"),
                         lanes.road_of(i).id, lanes.road_of(next).id),
                     lane.centre.points().back()});
        }
    }
    return faults;
}

}  // namespace nearmiss::lanelet2
