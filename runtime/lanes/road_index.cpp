#include "runtime/lanes/road_index.h"

#include <algorithm>

#include "runtime/road/reference_line.h"

namespace nearmiss {
namespace {

constexpr double segment_length = 4;
/// A road whose edge is this much farther than the nearest is never the one that a point is on.
constexpr double rival_margin = 4;
/// Bounds the number of cells that list one segment.
constexpr double most_half_width = 40;
/// The grids reach 3 m, 24 m and 192 m beyond the edge of a road.
constexpr std::array grid_scales{1.0, 8.0, 64.0};

kernels::RoadGrid grid_of(std::vector<kernels::RoadSegment> segments, double scale) {
    for (kernels::RoadSegment& segment : segments) {
        segment.x /= scale;
        segment.y /= scale;
        segment.length = std::min(segment.length / scale, most_half_width);
        segment.half_width = std::min((segment.half_width + rival_margin) / scale, most_half_width);
    }
    kernels::RoadGrid grid = kernels::make_road_grid(std::move(segments));
    // Only its lists of indices are used.
    grid.segments = std::vector<kernels::RoadSegment>();
    return grid;
}

double middle_of(const CrossSection& cut) {
    return (cut.edges.front() + cut.edges.back()) / 2;
}

}  // namespace

RoadIndex::RoadIndex(const RoadNetwork& network) : network_(network) {
    for (std::size_t road = 0; road < network.roads.size(); ++road) {
        for (std::size_t section = 0; section < network.roads[road].sections.size(); ++section)
            add_section(road, section);
    }
    for (const double scale : grid_scales) grids_.push_back(grid_of(segments_, scale));
}

void RoadIndex::add_section(std::size_t road, std::size_t section) {
    const Road& own = network_.roads[road];
    const double from = section == 0 ? 0 : own.sections[section].s;
    const std::vector<CrossSection> cuts =
        cross_sections(own, section, from, section_end(own, section), segment_length);
    const double step = (section_end(own, section) - from) / static_cast<double>(cuts.size() - 1);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const CrossSection &first = cuts[i - 1], &last = cuts[i];
        const Vec2 start = first.point(middle_of(first)), chord = last.point(middle_of(last)) - start;
        const Vec2 forward = direction_of(heading_of(chord));
        const double z = first.z_at(middle_of(first)), length = norm(chord);
        segments_.push_back({.x = start.x,
                             .y = start.y,
                             .z = z,
                             .cos = forward.x,
                             .sin = forward.y,
                             .slope = length > 0 ? (last.z_at(middle_of(last)) - z) / length : 0,
                             .length = length,
                             .half_width = std::max(first.edges.front() - middle_of(first),
                                                    last.edges.front() - middle_of(last))});
        const double s = from + step * static_cast<double>(i - 1);
        stretches_.push_back(
            {road, s, s + step,
             step > 0 ? wrap_angle(last.reference.heading - first.reference.heading) / step : 0});
    }
}

RoadIndex::Hit RoadIndex::hit_on(int segment, Vec2 point, std::optional<double> z) const {
    const kernels::RoadSegment& own = segments_[segment];
    const Vec2 forward{own.cos, own.sin}, relative = point - Vec2{own.x, own.y};
    const double along = std::clamp(dot(relative, forward), 0.0, own.length);
    const double away = norm(relative - along * forward);
    return {segment, own.length > 0 ? along / own.length : 0, away, std::max(away - own.half_width, 0.0),
            z ? std::abs(*z - own.z - along * own.slope) : 0};
}

std::vector<RoadIndex::Hit> RoadIndex::hits_near(Vec2 point, std::optional<double> z) const {
    std::vector<Hit> hits;
    double nearest = HUGE_VAL;
    const auto test = [&](int segment) {
        const Hit hit = hit_on(segment, point, z);
        nearest = std::min(nearest, hit.outside);
        if (hit.outside <= nearest + rival_margin) hits.push_back(hit);
    };
    bool is_in_reach = false;
    for (std::size_t level = 0; level < grids_.size() && !is_in_reach; ++level) {
        const kernels::RoadGridView grid = grids_[level].view();
        const double scale = grid_scales[level];
        const int bucket = kernels::road_bucket(kernels::road_cell(point.x / scale),
                                                kernels::road_cell(point.y / scale), grid.buckets);
        std::for_each(grid.entries + grid.starts[bucket], grid.entries + grid.starts[bucket + 1], test);
        is_in_reach = nearest <= scale * kernels::road_reach;
    }
    for (int segment = 0; !is_in_reach && segment < std::ssize(segments_); ++segment) test(segment);
    std::erase_if(hits, [&](const Hit& hit) { return hit.outside > nearest + rival_margin; });
    return hits;
}

RoadProjection RoadIndex::projected(const Hit& hit, Vec2 point) const {
    constexpr int most_rounds = 8;
    constexpr double tolerance = 1e-9, least_radius_share = 0.2;
    const Stretch& stretch = stretches_[hit.segment];
    const Road& road = network_.roads[stretch.road];
    RoadProjection result{stretch.road, std::lerp(stretch.from, stretch.to, hit.share)};
    // Newton's method, with the curvature between the last two places.
    double curvature = stretch.curvature;
    result.reference = pose_at(road, result.s);
    for (int round = 0; round < most_rounds; ++round) {
        const Vec2 local = inverse(result.reference) * point;
        const double s = std::clamp(
            result.s + local.x / std::max(least_radius_share, 1 - curvature * local.y), 0.0, road.length());
        if (std::abs(s - result.s) < tolerance) break;
        const Pose reference = pose_at(road, s);
        curvature = wrap_angle(reference.heading - result.reference.heading) / (s - result.s);
        result = {stretch.road, s, reference};
    }
    return result;
}

std::vector<RoadProjection> RoadIndex::near(Vec2 point, std::optional<double> z) const {
    std::vector<Hit> hits = hits_near(point, z);
    if (hits.empty()) return {};
    // Heights are compared with each other, since a file may give 0 for a point on a road in the hills.
    const double level = std::ranges::min(hits, {}, &Hit::above).above + kernels::road_level_height;
    const auto road_of = [&](const Hit& hit) { return stretches_[hit.segment].road; };
    // A road that passes over itself is met on the point's level.
    std::ranges::sort(hits, {}, [&](const Hit& hit) {
        return std::tuple(road_of(hit), hit.above > level, hit.away, hit.segment);
    });
    hits.erase(std::ranges::unique(hits, {}, road_of).begin(), hits.end());
    std::vector<RoadProjection> roads;
    for (const Hit& hit : hits)
        roads.emplace_back(projected(hit, point)).is_on_other_level = hit.above > level;
    return roads;
}

}  // namespace nearmiss
