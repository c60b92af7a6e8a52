#include "plugins/OpenStreetMap/Source/scenery/road_surface.h"

#include "runtime/geometry/simplify.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::osm {
namespace {

constexpr double spacing = 1, precision = 0.02, longest_part = 60;
/// A road that is deeper is in a tunnel.
constexpr double lowest_open_road = -4.5;
constexpr int tree_node_size = 10, quarter_circle_segments = 2;

/// How far a long vehicle reaches beyond its lane, in the sharpest bend within its length of a cut.
double overhang_at(const std::vector<CrossSection>& cuts, std::size_t index) {
    // The chord of a 12 m bus lies 12² / 8 times the curvature from its arc.
    constexpr double per_curvature = 18, most = 3;
    constexpr std::size_t cuts_each_way = 6;
    double curvature = 0;
    for (std::size_t i = index - std::min(index, cuts_each_way);
         i + 1 < cuts.size() && i < index + cuts_each_way; ++i) {
        const Pose &from = cuts[i].reference, &to = cuts[i + 1].reference;
        if (const double metres = distance(from.position, to.position); metres > 0)
            curvature = std::max(curvature, std::abs(wrap_angle(to.heading - from.heading)) / metres);
    }
    return std::min(per_curvature * curvature, most);
}

/// With the ground that vehicles sweep in bends. Empty if the lanes have no part in the open.
std::vector<Vec2> outline_of(const std::vector<CrossSection>& cuts, const std::vector<Lane>& lanes,
                             std::size_t left, std::size_t right) {
    if (left >= right || std::ranges::max(cuts, {}, &CrossSection::z).z < lowest_open_road) return {};
    std::vector<Vec2> points(2 * cuts.size()), outline;
    for (std::size_t index = 0; index < cuts.size(); ++index) {
        const CrossSection& cut = cuts[index];
        const double overhang = overhang_at(cuts, index);
        double highest = cut.edges[left], lowest = cut.edges[right];
        for (std::size_t lane = left; lane < right; ++lane) {
            if (lanes[lane].type != LaneType::driving) continue;
            highest = std::max(highest, cut.edges[lane] + overhang);
            lowest = std::min(lowest, cut.edges[lane + 1] - overhang);
        }
        points[index] = cut.point(highest);
        points[points.size() - 1 - index] = cut.point(lowest);
    }
    for (const std::size_t index : simplified(points, precision)) outline.push_back(points[index]);
    return outline;
}

}  // namespace

RoadSurface::RoadSurface(const RoadNetwork& network, bool has_pavements)
    : tree_(GEOSSTRtree_create_r(geos(), tree_node_size),
            [](GEOSSTRtree* tree) { GEOSSTRtree_destroy_r(geos(), tree); }) {
    const auto is_left_out = [&](const Lane& lane) {
        return !has_pavements && lane.type == LaneType::sidewalk;
    };
    for (const Road& road : network.roads) {
        for (std::size_t section = 0; section < road.sections.size(); ++section) {
            const std::vector<Lane>& lanes = road.sections[section].lanes;
            const std::size_t left = is_left_out(lanes.front()) ? 1 : 0,
                              right = lanes.size() - (is_left_out(lanes.back()) ? 1 : 0);
            const double start = road.sections[section].s, end = section_end(road, section);
            for (int part = 0; start + part * longest_part < end; ++part) {
                const double from = start + part * longest_part;
                std::vector<Vec2> outline = outline_of(
                    cross_sections(road, section, from, std::min(end, from + longest_part), spacing), lanes,
                    left, right);
                if (outline.size() < 3) continue;
                GEOSGeometry* polygon = parts_.emplace_back(polygon_within(std::move(outline))).get();
                GEOSSTRtree_insert_r(geos(), tree_.get(), polygon, polygon);
            }
        }
    }
}

std::vector<const GEOSGeometry*> RoadSurface::within(const Geometry& geometry, double reach) const {
    using Found = std::vector<const GEOSGeometry*>;
    Vec2 low, high;
    Found found;
    if (GEOSGeom_getExtent_r(geos(), geometry.get(), &low.x, &low.y, &high.x, &high.y) == 0) return found;
    const Geometry bounds = owned(
        GEOSGeom_createRectangle_r(geos(), low.x - reach, low.y - reach, high.x + reach, high.y + reach));
    const auto add = [](void* part, void* all) {
        static_cast<Found*>(all)->push_back(static_cast<GEOSGeometry*>(part));
    };
    GEOSSTRtree_query_r(geos(), tree_.get(), bounds.get(), add, &found);
    std::erase_if(found, [&](const GEOSGeometry* part) {
        return GEOSDistanceWithin_r(geos(), part, geometry.get(), reach) != 1;
    });
    return found;
}

Geometry RoadSurface::near(const Geometry& geometry, double reach) const {
    std::vector<Geometry> grown;
    for (const GEOSGeometry* part : within(geometry, reach))
        grown.push_back(owned(GEOSBuffer_r(geos(), part, reach, quarter_circle_segments)));
    return grown.empty() ? nullptr : owned(GEOSUnaryUnion_r(geos(), collection_of(std::move(grown)).get()));
}

double RoadSurface::distance_to(Vec2 point, double most) const {
    const Geometry own = point_at(point);
    double least = most;
    for (const GEOSGeometry* part : within(own, most)) {
        if (double distance = 0; GEOSDistance_r(geos(), part, own.get(), &distance) == 1)
            least = std::min(least, distance);
    }
    return least;
}

}  // namespace nearmiss::osm
