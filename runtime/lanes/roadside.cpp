#include "runtime/lanes/roadside.h"

#include <algorithm>

#include "runtime/geometry/bends.h"
#include "runtime/road/reference_line.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss {
namespace {

/// The ground under a line is sampled so often, and followed so closely.
constexpr double sample_spacing = 4, most_samples = 500, height_tolerance = 0.15;
/// Ground that varies by less is level.
constexpr double level_tolerance = 0.01;

double to_millimetres(double metres) {
    return std::round(metres * 1000) / 1000;
}

}  // namespace

std::optional<Roadside::Place> Roadside::place_of(Vec2 point) const {
    std::optional<Place> nearest;
    for (const RoadProjection& near : index_.near(point, std::nullopt)) {
        const Road& road = network_.roads[near.road];
        const CrossSection cut = cross_section(road, section_at(road, near.s), near.s);
        const auto [right, left] = std::minmax(cut.edges.front(), cut.edges.back());
        const Vec2 local = inverse(near.reference) * point;
        const double t = std::clamp(local.y, right, left);
        const Place place{
            near.road,   near.s, near.reference, cut.z_at(t), to_millimetres(norm(local - Vec2{0, t})),
            cut.point(t)};
        if (!nearest || std::pair(place.outside, place.z) < std::pair(nearest->outside, nearest->z))
            nearest = place;
    }
    return nearest;
}

double Roadside::ground_at(Vec2 point) const {
    const auto place = place_of(point);
    return place ? to_millimetres(place->z) : 0;
}

SceneryObject Roadside::settled(SceneryObject object) const {
    const bool is_line = object.width > 0 && traits_of(object.kind).form != SceneryForm::round;
    std::vector<Vec2> points;
    std::vector<double> feet;
    for (const Vec2 point : object.points) {
        const Vec2 from = points.empty() ? point : points.back();
        const int steps =
            is_line ? static_cast<int>(std::min(distance(from, point) / sample_spacing, most_samples)) : 0;
        std::vector<double> shares, heights;
        for (int step = 0; steps > 1 && step <= steps; ++step)
            heights.push_back(ground_at(lerp(from, point, shares.emplace_back(1.0 * step / steps))));
        for (const std::size_t bend : bends_of(shares, heights, height_tolerance)) {
            if (bend == 0 || bend + 1 >= shares.size()) continue;
            points.push_back(lerp(from, point, shares[bend]));
            feet.push_back(heights[bend]);
        }
        points.push_back(point);
        feet.push_back(ground_at(point));
    }
    object.points = std::move(points);
    object.rises.clear();
    if (feet.empty()) return object;
    object.z = std::ranges::min(feet);
    if (object.width > 0 && std::ranges::max(feet) - object.z > level_tolerance) {
        for (const double foot : feet) object.rises.push_back(to_millimetres(foot - object.z));
    }
    return object;
}

}  // namespace nearmiss
