#include "plugins/OpenStreetMap/Source/roads/streets.h"

#include <limits>

#include "plugins/OpenStreetMap/Source/roads/branches.h"
#include "plugins/OpenStreetMap/Source/roads/centre_line.h"
#include "runtime/road/fit/lane_relations.h"

namespace nearmiss::osm {
namespace {

constexpr double most_road_length = 500'000;
/// No real node has more, and the work at a node grows with the square of their number.
constexpr std::size_t most_ways_at_node = 20;
/// Two ways that meet at a sharper turn do not become one street.
constexpr double sharpest_bend = 120 * pi / 180;

/// The shares of the way from `a` to `b` between which it lies in the circle. The first is the greater if it
/// does not.
std::pair<double, double> shares_within(Vec2 a, Vec2 b, std::optional<double> radius) {
    if (!radius || (norm(a) <= *radius && norm(b) <= *radius)) return {0, 1};
    const double squared = dot(b - a, b - a), middle = -dot(a, b - a) / squared;
    const double discriminant = middle * middle - (dot(a, a) - *radius * *radius) / squared;
    if (!(discriminant > 0)) return {1, 0};
    return {std::max(0.0, middle - std::sqrt(discriminant)), std::min(1.0, middle + std::sqrt(discriminant))};
}

/// The parts of a way that lie in the circle, and whose nodes the extract has. Cuts get the ids after
/// `last_cut`.
std::vector<std::vector<Point>> parts_of(const Way& way, const Extract& extract, std::optional<double> radius,
                                         Id& last_cut) {
    std::vector<std::vector<Point>> parts;
    for (std::size_t i = 1; i < way.nodes.size(); ++i) {
        const auto from = extract.nodes.find(way.nodes[i - 1]), to = extract.nodes.find(way.nodes[i]);
        if (from == extract.nodes.end() || to == extract.nodes.end() || from == to) continue;
        const Vec2 a = from->second.position, b = to->second.position;
        const auto [enters, leaves] = shares_within(a, b, radius);
        if (enters >= leaves) continue;
        if (enters > 0 || parts.empty() || parts.back().back().node != from->first)
            parts.push_back({enters > 0 ? Point{++last_cut, lerp(a, b, enters)} : Point{from->first, a}});
        parts.back().push_back(leaves < 1 ? Point{++last_cut, lerp(a, b, leaves)} : Point{to->first, b});
    }
    return parts;
}

void note_other_way(Id id, const Tags& tags, Notes& notes) {
    if (road_class_of(tags, RoadChoice::all)) {
        notes.leave_out(phrase("Minor roads ({}) were left out, and the option roads=all keeps them: {}."),
                        id, std::string(tags.first_of({"service", "highway"})));
    } else {
        notes.leave_out(phrase("Ways that are no roads ({}) were left out: {}."), id,
                        std::string(tags.first_of({"highway", "railway"})));
    }
}

std::vector<Segment> ways_of(const Extract& extract, const Region& region, const Selection& selection,
                             Notes& notes) {
    const auto& [choice, radius, left_out] = selection;
    const LayoutReader reader(extract, region, notes);
    std::vector<Segment> ways;
    std::set<std::vector<Id>> courses;
    Id last_cut = std::numeric_limits<Id>::min();
    double length = 0;
    for (const auto& [id, way] : extract.ways) {
        if (!way.tags.has("highway") && !way.tags.has("railway")) continue;
        const std::optional<RoadClass> road_class =
            left_out.contains(id) ? std::nullopt : road_class_of(way.tags, choice);
        if (road_class && !radius &&
            !std::ranges::all_of(way.nodes, [&](Id node) { return extract.nodes.contains(node); }))
            notes.leave_out(phrase("Roads with nodes that the file lacks ({}) end at those: {}."), id);
        if (road_class && !courses.insert(way.nodes).second) continue;
        for (std::vector<Point>& points : parts_of(way, extract, radius, last_cut)) {
            if (!road_class) {
                note_other_way(id, way.tags, notes);
                continue;
            }
            for (std::size_t i = 1; i < points.size(); ++i)
                length += distance(points[i - 1].position, points[i].position);
            if (!(length <= most_road_length))
                throw too_large(
                    fmt::format(phrase("has more than the limit of {} km of road"), most_road_length / 1000));
            Segment& part = ways.emplace_back(id, std::move(points), reader.layout_of(id, *road_class));
            if (part.layout.forward.driving_lanes() == 0) part.reverse();
        }
    }
    return ways;
}

std::vector<Segment> split_where_they_meet(const std::vector<Segment>& ways) {
    std::unordered_map<Id, std::size_t> visits;
    for (const Segment& way : ways) {
        for (const Point& point : way.points) {
            if (++visits[point.node] > most_ways_at_node)
                throw Error("more than {} roads meet at node {}", most_ways_at_node, point.node);
        }
    }
    std::vector<Segment> segments;
    for (const Segment& way : ways) {
        auto first = way.points.begin();
        for (auto last = first + 1; last != way.points.end(); ++last) {
            if (visits[last->node] == 1 && last + 1 != way.points.end()) continue;
            segments.push_back({way.way, {first, last + 1}, way.layout, way.is_way_reversed});
            first = last;
        }
    }
    return segments;
}

/// For each end of a segment that merely runs on into another, the end of that one.
std::map<StreetEnd, StreetEnd> continuations_of(const std::vector<Segment>& segments) {
    std::map<Id, std::vector<StreetEnd>> ends_at;
    for (int i = 0; i < std::ssize(segments); ++i) {
        for (const int end : {0, 1}) ends_at[segments[i].end(end).node].push_back({i, end});
    }
    std::map<StreetEnd, StreetEnd> continuations;
    for (const auto& [node, ends] : ends_at) {
        if (ends.size() != 2) continue;
        const Segment &a = segments[ends[0].street], &b = segments[ends[1].street];
        const double bend = wrap_angle(a.heading_from(ends[0].end) - b.heading_from(ends[1].end) - pi);
        if (a.is_one_way() != b.is_one_way() || (a.is_one_way() && ends[0].end == ends[1].end) ||
            std::abs(bend) > sharpest_bend)
            continue;
        continuations[ends[0]] = ends[1];
        continuations[ends[1]] = ends[0];
    }
    return continuations;
}

std::vector<Chain> chains_of(std::vector<Segment> segments) {
    const std::map<StreetEnd, StreetEnd> continuations = continuations_of(segments);
    std::vector<bool> is_taken(segments.size());
    std::vector<Chain> chains;
    for (int seed = 0; seed < std::ssize(segments); ++seed) {
        if (is_taken[seed]) continue;
        StreetEnd from{seed, 0};
        while (continuations.contains(from) && continuations.at(from).street != seed)
            from = continuations.at(from).other();
        for (chains.emplace_back(); !is_taken[from.street]; from = continuations.at(from.other())) {
            is_taken[from.street] = true;
            chains.back().push_back(std::move(segments[from.street]));
            if (from.end == 1) chains.back().back().reverse();
            if (!continuations.contains(from.other())) break;
        }
    }
    return chains;
}

std::optional<Street> street_of(const Chain& chain, const Extract& extract) {
    // What the innermost kerb of a bend keeps as its radius.
    constexpr double least_kerb_radius = 0.5;
    // How far rounding the corners may move a node along the street, beyond where the last one lay.
    constexpr double most_slip = 30;
    std::vector<Vec2> points{chain.front().points.front().position};
    double reach = 0;
    for (const auto& [way, own, layout, is_way_reversed] : chain) {
        for (const Point& point : own | std::views::drop(1)) points.push_back(point.position);
        reach = std::max(
            {reach, layout.forward.width() - layout.offset, layout.backward.width() + layout.offset});
    }
    Street street{{chain.front().end(0).node, chain.back().end(1).node},
                  rounded(points, reach + least_kerb_radius)};
    if (street.curves.empty()) return std::nullopt;
    street.line = line_along(street.curves);

    double s = 0;
    for (const Segment& segment : chain) {
        street.stretches.push_back({s, segment.way, segment.layout});
        for (std::size_t i = 1; i < segment.points.size(); ++i) {
            const auto [id, position] = segment.points[i];
            const double farthest = s + distance(segment.points[i - 1].position, position) + most_slip;
            s += Polyline(points_between(street.line, s, farthest)).project(position).s;
            const auto node = extract.nodes.find(id);
            if (node != extract.nodes.end() && !node->second.tags.empty() && id != street.nodes[1])
                street.tagged_nodes.push_back({s, id, segment.is_way_reversed});
        }
    }
    return street;
}

}  // namespace

const Stretch& Street::stretch_at(double s) const {
    return *std::prev(std::ranges::upper_bound(stretches, std::max(s, 0.0), {}, &Stretch::s));
}

double StreetGraph::station(StreetEnd from, double distance) const {
    return from.end == 0 ? distance : streets[from.street].length() - distance;
}

Pose StreetGraph::pose_at(StreetEnd from, double distance) const {
    return streets[from.street].line.pose_at(station(from, distance)) * Pose{{}, from.end * pi};
}

Layout StreetGraph::layout_at(StreetEnd from, double distance) const {
    const Layout& layout = streets[from.street].layout_at(station(from, distance));
    return from.end == 0 ? layout : layout.reversed();
}

Span StreetGraph::carriageway_of(const Layout& layout) const {
    const double sign = fit::oncoming_sign(side);
    const double kerb = sign * (layout.offset - layout.forward.carriageway_width());
    const double far = sign * (layout.offset + layout.backward.carriageway_width());
    return {std::min(kerb, far), std::max(kerb, far)};
}

StreetGraph streets_of(const Extract& extract, const Region& region, const Selection& selection,
                       Notes& notes) {
    StreetGraph graph{region.side};
    std::vector<Chain> chains = chains_of(split_where_they_meet(ways_of(extract, region, selection, notes)));
    graph.splits = line_up_branches(chains, region.side);
    for (const Chain& chain : chains) {
        std::optional<Street> street = street_of(chain, extract);
        if (!street) continue;
        for (const int end : {0, 1})
            graph.ends_at[street->nodes[end]].push_back({static_cast<int>(graph.streets.size()), end});
        graph.streets.push_back(std::move(*street));
    }
    return graph;
}

}  // namespace nearmiss::osm
