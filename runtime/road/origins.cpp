#include "runtime/road/origins.h"

#include <algorithm>
#include <numeric>

#include "runtime/road/reference_line.h"

namespace nearmiss {
namespace {

constexpr double same_s = 1e-6;
/// What stands this near to a road's edge belongs to the road.
constexpr double roadside = 4;

double mapped(double s, double from, double to, double new_from, double new_to) {
    // A mere shift is exact, so that what has not moved keeps its digits.
    if (from == to || std::abs((to - from) - (new_to - new_from)) < same_s) return s + (new_from - from);
    return new_from + (s - from) * (new_to - new_from) / (to - from);
}

void inherit_lane_origins(Road& road, std::size_t section,
                          const std::map<std::string_view, const Road*>& earlier) {
    const double s = std::midpoint(road.sections[section].s, section_end(road, section));
    const auto origin = std::ranges::find_if(
        road.origins, [&](const RoadOrigin& each) { return each.s <= s && s <= each.end; });
    if (origin == road.origins.end()) return;
    const Road& old = *earlier.at(origin->road);
    const std::vector<Lane>& old_lanes = old.sections[section_at(old, s_before(*origin, s))].lanes;
    for (Lane& lane : road.sections[section].lanes) {
        const auto found = std::ranges::find(old_lanes, lane.origin, &Lane::id);
        lane.origin = found == old_lanes.end() ? 0 : origin_of(old, *found);
    }
}

}  // namespace

void mark_origins(Road& road) {
    road.origins = {{0, road.length(), road.id, 0, road.length()}};
    for (LaneSection& section : road.sections) {
        for (Lane& lane : section.lanes) lane.origin = lane.id;
    }
}

void inherit_origins(Road& road, const std::map<std::string_view, const Road*>& earlier) {
    if (road.origins.empty()) return;
    for (std::size_t section = 0; section < road.sections.size(); ++section)
        inherit_lane_origins(road, section, earlier);
    std::vector<RoadOrigin> inherited;
    for (const RoadOrigin& own : road.origins) {
        for (const RoadOrigin& old : origins_of(*earlier.at(own.road))) {
            double from = std::max(old.s, std::min(own.from, own.to));
            double to = std::min(old.end, std::max(own.from, own.to));
            if (to - from < same_s) continue;
            if (own.to < own.from) std::swap(from, to);
            inherited.push_back(
                {s_after(own, from), s_after(own, to), old.road, s_before(old, from), s_before(old, to)});
        }
    }
    std::ranges::sort(inherited, {}, &RoadOrigin::s);
    // Without any, it would pass for the road that has its id in the file.
    if (inherited.empty()) inherited.emplace_back();
    road.origins = std::move(inherited);
}

std::vector<RoadOrigin> origins_of(const Road& road) {
    if (!road.origins.empty()) return road.origins;
    return {{0, road.length(), road.id, 0, road.length()}};
}

int origin_of(const Road& road, const Lane& lane) {
    return road.origins.empty() ? lane.id : lane.origin;
}

double s_after(const RoadOrigin& origin, double s_before) {
    return mapped(s_before, origin.from, origin.to, origin.s, origin.end);
}

double s_before(const RoadOrigin& origin, double s_after) {
    return mapped(s_after, origin.s, origin.end, origin.from, origin.to);
}

double t_after(const Road& before, double s, double t, const Road& after, double s_after) {
    const std::size_t old_section = section_at(before, s), section = section_at(after, s_after);
    const CrossSection old_cut = cross_section(before, old_section, s);
    const CrossSection cut = cross_section(after, section, s_after);
    if (t >= old_cut.edges.front() || t <= old_cut.edges.back()) {
        const bool is_left = t >= old_cut.edges.front();
        const double old_edge = is_left ? old_cut.edges.front() : old_cut.edges.back();
        const double shift = (is_left ? cut.edges.front() : cut.edges.back()) - old_edge;
        return std::abs(t - old_edge) < roadside + std::abs(shift) ? t + shift : t;
    }
    std::size_t old_index = 0;
    while (old_cut.edges[old_index + 1] > t) ++old_index;
    const std::vector<Lane>& lanes = after.sections[section].lanes;
    const auto lane = std::ranges::find(lanes, before.sections[old_section].lanes[old_index].id,
                                        [&](const Lane& each) { return origin_of(after, each); });
    if (lane == lanes.end()) return t;
    const auto index = static_cast<std::size_t>(lane - lanes.begin());
    return mapped(t, old_cut.edges[old_index], old_cut.edges[old_index + 1], cut.edges[index],
                  cut.edges[index + 1]);
}

OriginIndex::OriginIndex(std::span<const Road> roads) {
    for (const Road& road : roads) {
        for (const RoadOrigin& origin : origins_of(road)) parts_[origin.road].push_back({&road, origin});
    }
}

std::span<const OriginIndex::Part> OriginIndex::parts_of(std::string_view road) const {
    const auto found = parts_.find(road);
    return found == parts_.end() ? std::span<const Part>() : found->second;
}

std::vector<OriginIndex::Part> OriginIndex::parts_at(std::string_view road, double s) const {
    std::vector<Part> parts;
    std::ranges::copy_if(parts_of(road), std::back_inserter(parts), [&](const Part& part) {
        const auto [least, most] = std::minmax(part.origin.from, part.origin.to);
        return least - same_s <= s && s <= most + same_s;
    });
    return parts;
}

std::optional<OriginIndex::Spot> OriginIndex::spot_after(const Road& before, double s, double t) const {
    constexpr double same_place = 1e-4;
    const double on_road = std::clamp(s, 0.0, before.length());
    for (const Part& part : parts_at(before.id, on_road)) {
        const Road& road = *part.road;
        if (!road.junction.empty() && (part.is_reversed() || road.length() != before.length())) continue;
        const double new_s = s_after(part.origin, on_road);
        const CrossSection cut = cross_section(before, section_at(before, on_road), on_road);
        const bool is_far = t > cut.edges.front() + roadside || t < cut.edges.back() - roadside;
        if (is_far && distance(cut.point(t), pose_at(road, new_s) * Vec2{0, t}) > same_place) continue;
        return Spot{&road, new_s + (s - on_road), t_after(before, on_road, t, road, new_s)};
    }
    return std::nullopt;
}

}  // namespace nearmiss
