#include "runtime/road/road_drawing.h"

#include <algorithm>
#include <map>

#include "runtime/geometry/polyline.h"
#include "runtime/road/reference_line.h"
#include "runtime/road/traffic_paint.h"

namespace nearmiss {
namespace {

constexpr double spacing = 0.75;
constexpr double least_width = 0.02;
constexpr double line_width = 0.15;
constexpr double kerb_width = 0.2;
constexpr double double_line_offset = 0.14;
constexpr double dash_length = 3;
constexpr double dash_period = 9;

using Points = std::vector<Vec2>;
using Cuts = std::vector<CrossSection>;

/// Drops the points that lie on a straight line, which are most of a large map's.
Points thinned(const Points& points) {
    constexpr double tolerance = 0.004;
    Points kept{points.front()};
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const Vec2 chord = points[i + 1] - kept.back();
        if (std::abs(cross(chord, points[i] - kept.back())) > tolerance * std::min(spacing, norm(chord))) {
            kept.push_back(points[i]);
        }
    }
    kept.push_back(points.back());
    return kept;
}

template <class Offset>
Points line_of(const Cuts& cuts, const Offset& t_of) {
    Points points;
    for (const CrossSection& cut : cuts) points.push_back(cut.point(t_of(cut)));
    return thinned(points);
}

Points edge_line(const Cuts& cuts, std::size_t edge, double shift = 0) {
    return line_of(cuts, [&](const CrossSection& cut) { return cut.edges[edge] + shift; });
}

/// Neighbouring lanes of one kind make one surface, and a pavement has a kerb towards the road.
void add_surfaces(const Road& road, std::size_t section, RoadDrawing& drawing) {
    const std::vector<Lane>& lanes = road.sections[section].lanes;
    const Cuts cuts = cross_sections(road, section, spacing);
    for (std::size_t first = 0, end = 0; first < lanes.size(); first = end) {
        const SurfaceKind kind = kind_of(road, lanes[first]);
        while (end < lanes.size() && kind_of(road, lanes[end]) == kind) ++end;
        const auto has_width = [&](const CrossSection& cut) {
            return cut.edges[first] - cut.edges[end] > least_width;
        };
        if (std::ranges::none_of(cuts, has_width)) continue;
        const Points left = edge_line(cuts, first);
        const Points right = edge_line(cuts, end);
        Points outline = left;
        outline.insert(outline.end(), right.rbegin(), right.rend());
        drawing.surfaces.push_back({kind, std::move(outline)});
        if (kind == SurfaceKind::pavement) {
            drawing.strokes.push_back({Paint::kerb, kerb_width, lanes[first].id > 0 ? right : left});
        }
    }
}

/// The part of a junction that one of its driving lanes covers.
struct Strip {
    const Road* road = nullptr;
    Polyline middle;
    double half_width = 0;
    Extent extent;
};
using Strips = std::vector<Strip>;

void add_strips(const Road& road, std::size_t section, Strips& strips) {
    const Cuts cuts = cross_sections(road, section, spacing);
    for (std::size_t i = 0; i < road.sections[section].lanes.size(); ++i) {
        if (road.sections[section].lanes[i].type != LaneType::driving) continue;
        strips.push_back({&road,
                          Polyline(line_of(cuts, [&](const CrossSection& cut) { return cut.middle(i); })),
                          cuts[cuts.size() / 2].width(i) / 2});
        strips.back().extent = Extent::of(strips.back().middle.points()).grown(strips.back().half_width);
    }
}

/// Whether the traffic of other roads drives over more than a little of the line.
bool is_driven_over(const Points& line, const Road& own, const Strips& strips) {
    constexpr double margin = 0.3;
    constexpr int samples = 10;
    if (strips.empty()) return false;
    const Polyline even = Polyline(line).resampled(samples);
    return std::ranges::count_if(even.points(), [&](Vec2 point) {
               return std::ranges::any_of(strips, [&](const Strip& strip) {
                   return strip.road != &own && strip.extent.holds(point) &&
                          strip.middle.project(point).distance < strip.half_width - margin;
               });
           }) > 1;
}

/// Paves the slivers between the connecting roads of a compact junction, as a fan from its centre.
/// One whose centre is off the road has an island there, and is left alone.
void fill_junction(const Strips& strips, RoadDrawing& drawing) {
    constexpr double max_radius = 30;
    constexpr double max_hole_radius = 3;
    if (strips.empty()) return;
    Vec2 centre;
    for (const Strip& strip : strips) {
        centre = centre + (1.0 / static_cast<double>(strips.size())) *
                              strip.middle.point_at(strip.middle.length() / 2);
    }
    const auto far = [&](Vec2 point) { return distance(point, centre) > max_radius; };
    const auto sprawls = [&](const Strip& strip) { return std::ranges::any_of(strip.middle.points(), far); };
    const auto passes = [&](const Strip& strip) {
        return strip.middle.project(centre).distance < max_hole_radius;
    };
    if (std::ranges::any_of(strips, sprawls) || std::ranges::none_of(strips, passes)) return;
    for (const Strip& strip : strips) {
        Points fan = strip.middle.points();
        fan.push_back(centre);
        drawing.surfaces.push_back({SurfaceKind::junction, std::move(fan)});
    }
}

/// One edge between lanes, from one s of the road to another.
struct Stretch {
    const Road& road;
    std::size_t section = 0;
    std::size_t edge = 0;
    double from = 0;
    double to = 0;

    Points line(double shift = 0) const {
        return edge_line(cross_sections(road, section, from, to, spacing), edge, shift);
    }
};

void add_mark(const Mark& mark, const Stretch& stretch, RoadDrawing& drawing) {
    const Paint paint = mark.yellow ? Paint::yellow : Paint::white;
    if (mark.type == MarkType::curb) drawing.strokes.push_back({Paint::kerb, kerb_width, stretch.line()});
    if (mark.type == MarkType::solid) drawing.strokes.push_back({paint, line_width, stretch.line()});
    if (mark.type == MarkType::double_solid) {
        drawing.strokes.push_back({paint, line_width, stretch.line(double_line_offset)});
        drawing.strokes.push_back({paint, line_width, stretch.line(-double_line_offset)});
    }
    if (mark.type != MarkType::broken) return;
    // Dashes keep time with the road, not with the section, so that they run on across sections.
    for (int i = static_cast<int>(stretch.from / dash_period); i * dash_period < stretch.to; ++i) {
        Stretch dash = stretch;
        dash.from = std::max(stretch.from, i * dash_period);
        dash.to = std::min(stretch.to, i * dash_period + dash_length);
        if (dash.to > dash.from) drawing.strokes.push_back({paint, line_width, dash.line()});
    }
}

void add_marks(const Road& road, std::size_t section, const Strips& junction, RoadDrawing& drawing) {
    const LaneSection& lanes = road.sections[section];
    const double end = section_end(road, section);
    const auto add_edge = [&](const std::vector<Mark>& marks, std::size_t edge) {
        for (std::size_t i = 0; i < marks.size(); ++i) {
            const Stretch stretch{road, section, edge, lanes.s + std::max(0.0, marks[i].s),
                                  i + 1 < marks.size() ? std::min(end, lanes.s + marks[i + 1].s) : end};
            if (marks[i].type == MarkType::none || stretch.to <= stretch.from) continue;
            if (!is_driven_over(stretch.line(), road, junction)) add_mark(marks[i], stretch, drawing);
        }
    };
    add_edge(lanes.centre_marks,
             std::ranges::count_if(lanes.lanes, [](const Lane& lane) { return lane.id > 0; }));
    for (std::size_t i = 0; i < lanes.lanes.size(); ++i)
        add_edge(lanes.lanes[i].marks, lanes.lanes[i].id > 0 ? i : i + 1);
}

}  // namespace

SurfaceKind kind_of(const Road& road, const Lane& lane) {
    switch (lane.type) {
        case LaneType::driving:
            return road.junction.empty() ? SurfaceKind::carriageway : SurfaceKind::junction;
        case LaneType::biking:
            return SurfaceKind::cycle_lane;
        case LaneType::sidewalk:
            return SurfaceKind::pavement;
        case LaneType::parking:
            return SurfaceKind::parking;
        case LaneType::shoulder:
            return SurfaceKind::shoulder;
        case LaneType::median:
            return SurfaceKind::median;
        case LaneType::other:
            break;
    }
    return SurfaceKind::verge;
}

RoadDrawing road_drawing_of(const RoadNetwork& network) {
    RoadDrawing drawing;
    std::map<std::string_view, Strips> junctions;
    std::size_t surfaces_seen = 0;
    std::size_t strokes_seen = 0;
    const auto assign_new_shapes = [&](std::optional<std::size_t> road) {
        while (surfaces_seen < drawing.surfaces.size()) drawing.surfaces[surfaces_seen++].road = road;
        while (strokes_seen < drawing.strokes.size()) drawing.strokes[strokes_seen++].road = road;
    };
    for (const Road& road : network.roads) {
        for (std::size_t section = 0; section < road.sections.size(); ++section) {
            add_surfaces(road, section, drawing);
            if (!road.junction.empty()) add_strips(road, section, junctions[road.junction]);
        }
        assign_new_shapes(&road - network.roads.data());
    }
    for (const auto& [id, strips] : junctions) fill_junction(strips, drawing);
    assign_new_shapes(std::nullopt);
    for (const Road& road : network.roads) {
        for (std::size_t section = 0; section < road.sections.size(); ++section) {
            add_marks(road, section, junctions[road.junction], drawing);
        }
        assign_new_shapes(&road - network.roads.data());
    }
    add_traffic_paint(network, drawing);
    std::ranges::stable_sort(drawing.surfaces, {}, &Surface::kind);
    std::ranges::stable_sort(drawing.strokes, {}, &Stroke::paint);
    for (const Surface& surface : drawing.surfaces) {
        for (const Vec2 point : surface.outline) drawing.bounds.add(point);
    }
    return drawing;
}

}  // namespace nearmiss
