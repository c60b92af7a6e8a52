#include "runtime/road/fit/carriageway.h"

#include <algorithm>
#include <numeric>

#include "runtime/road/fit/alignment.h"
#include "runtime/road/fit/lane_edges.h"
#include "runtime/road/fit/lane_relations.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::fit {
namespace {

// Lane offsets and widths make up for what a map's reference line misses; a sample's is its noise.
constexpr double map_tolerance = 0.25;
constexpr double sample_tolerance = 0.3;

int lane_id(const SectionEdges& section, int strip, DrivingSide side) {
    const int backward = backward_strips(section);
    return oncoming_sign(side) * (backward - strip - (strip >= backward ? 1 : 0));
}

/// Adds the line of lane 0 along what `trim` leaves of the bundle.
void add_centre_line(Guide& guide, const LaneGraph& graph, const Bundle& bundle, Trim trim, bool sampled) {
    const SectionEdges regular = regular_edges(graph, bundle, 0, 0);
    const int innermost = std::min(backward_strips(regular), static_cast<int>(regular.strips.size()) - 1);
    const double length = graph.lanes[regular.strips[innermost]->lane].centre.length();
    const int steps = std::max(4, static_cast<int>(length));
    for (int step = guide.points.empty() ? 0 : 1; step <= steps; ++step) {
        const double share =
            std::lerp(trim.start / length, 1 - trim.end / length, static_cast<double>(step) / steps);
        // Each lane of a sample is a noisy vote for where the road lies; a map's innermost lane is exact.
        Vec2 sum;
        double z = 0;
        double votes = 0;
        for (int strip = 0; strip < std::ssize(regular.strips); ++strip) {
            const auto& member = regular.strips[strip];
            if (!member || (!sampled && strip != innermost)) continue;
            const GraphLane& lane = graph.lanes[member->lane];
            const double s = member->station(graph, share);
            const double offset = std::midpoint(regular.offsets[0][strip], regular.offsets[0][strip + 1]);
            const Pose pose{lane.centre.point_at(s), lane.centre.chord_heading(s, 3)};
            sum = sum + pose * Vec2{0, -offset * oncoming_sign(graph.side) * (member->forward ? 1 : -1)};
            z += lane.centre.value_at(lane.z, s);
            ++votes;
        }
        guide.add((1 / votes) * sum, z / votes);
    }
}

template <class ValueOf>
Profile profile_of(const SectionEdges& section, double origin, ValueOf value_of) {
    std::vector<double> values;
    std::ranges::transform(section.offsets, std::back_inserter(values), value_of);
    return profile_through(section.stations, values, origin);
}

LaneSection lane_section_of(const LaneGraph& graph, const SectionEdges& edges, bool add_pavements) {
    const int count = static_cast<int>(edges.strips.size());
    const int backward = backward_strips(edges);
    const auto drives = [&](int strip) {
        return strip >= 0 && strip < count && edges.strips[strip] &&
               graph.lanes[edges.strips[strip]->lane].type == LaneType::driving;
    };
    const MarkType between_directions = count == 2 ? MarkType::broken : MarkType::double_solid;
    LaneSection section{
        edges.stations.front(),
        {{0, drives(backward - 1) && drives(backward) ? between_directions : MarkType::solid}}};

    if (add_pavements && backward > 0) section.lanes.push_back(pavement(lane_id(edges, -1, graph.side)));
    for (int strip = 0; strip < count; ++strip) {
        Lane lane{.id = lane_id(edges, strip, graph.side), .type = LaneType::median};
        lane.width = profile_of(edges, section.s,
                                [&](const auto& offsets) { return offsets[strip] - offsets[strip + 1]; });
        if (const auto& member = edges.strips[strip]) {
            lane.type = graph.lanes[member->lane].type;
            lane.speed_limit = graph.lanes[member->lane].speed_limit;
        }
        const bool outer_drives = drives(strip < backward ? strip - 1 : strip + 1);
        if (drives(strip) || outer_drives)
            lane.marks = {{0, drives(strip) && outer_drives ? MarkType::broken : MarkType::solid}};
        section.lanes.push_back(std::move(lane));
    }
    if (add_pavements && backward < count)
        section.lanes.push_back(pavement(lane_id(edges, count, graph.side)));
    std::ranges::sort(section.lanes, std::greater{}, &Lane::id);
    return section;
}

void link_lanes(LaneSection& before, int from, LaneSection& after, int to) {
    std::ranges::find(before.lanes, from, &Lane::id)->successors.push_back(to);
    std::ranges::find(after.lanes, to, &Lane::id)->predecessors.push_back(from);
}

void link_pavements(LaneSection& before, LaneSection& after) {
    for (const auto& [a, b] : {std::pair(&before.lanes.front(), &after.lanes.front()),
                               std::pair(&before.lanes.back(), &after.lanes.back())}) {
        if (a->type == LaneType::sidewalk && b->type == LaneType::sidewalk && a->successors.empty())
            link_lanes(before, a->id, after, b->id);
    }
}

}  // namespace

Lane pavement(int id) {
    return {.id = id, .type = LaneType::sidewalk, .width = {{0, pavement_width}}};
}

Carriageway carriageway_of(const LaneGraph& graph, const Chain& chain, Trim trim, const FitOptions& options) {
    Guide guide;
    std::vector<std::size_t> borders{0};
    for (const Bundle& bundle : chain) {
        const Trim own{&bundle == &chain.front() ? trim.start : 0, &bundle == &chain.back() ? trim.end : 0};
        add_centre_line(guide, graph, bundle, own, options.sampled);
        borders.push_back(guide.points.size() - 1);
    }
    Alignment alignment = alignment_along(guide, options.sampled ? sample_tolerance : map_tolerance);
    Carriageway result{{.side = graph.side,
                        .curves = std::move(alignment.curves),
                        .elevation = std::move(alignment.elevation)}};
    Road& road = result.road;

    const Polyline line(guide.points);
    const auto station = [&](std::size_t border) {
        return road.length() * line.stations()[borders[border]] / line.length();
    };
    std::vector<SectionEdges> edges;
    std::vector<std::vector<std::pair<int, int>>> links(chain.size());
    for (std::size_t i = 0; i < chain.size(); ++i) {
        edges.push_back(options.sampled ? regular_edges(graph, chain[i], station(i), station(i + 1))
                                        : measured_edges(graph, chain[i], road, station(i), station(i + 1)));
        if (i > 0) links[i] = join_sections(graph, edges[i - 1], edges[i]);
    }

    for (std::size_t i = 0; i < chain.size(); ++i) {
        road.sections.push_back(lane_section_of(graph, edges[i], options.add_pavements));
        const int centre = backward_strips(edges[i]);
        const auto centre_offset = [&](const auto& offsets) {
            return oncoming_sign(graph.side) * offsets[centre];
        };
        std::ranges::copy(profile_of(edges[i], 0, centre_offset), std::back_inserter(road.lane_offset));
        for (int strip = 0; strip < std::ssize(edges[i].strips); ++strip) {
            if (const auto& member = edges[i].strips[strip])
                result.placements[member->lane] = {i, lane_id(edges[i], strip, graph.side)};
        }
        for (const auto& [a, b] : links[i]) {
            link_lanes(road.sections[i - 1], lane_id(edges[i - 1], a, graph.side), road.sections[i],
                       lane_id(edges[i], b, graph.side));
        }
        if (i > 0) link_pavements(road.sections[i - 1], road.sections[i]);
    }
    return result;
}

}  // namespace nearmiss::fit
