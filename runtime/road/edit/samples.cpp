#include "runtime/road/edit/samples.h"

#include <numeric>

#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

constexpr double widest_road = 60;

}  // namespace

double RoadSample::distance_to(Vec2 point) const {
    const Vec2 relative = point - middle;
    return norm({dot(relative, forward), std::max(0.0, std::abs(cross(forward, relative)) - half_width)});
}

std::vector<RoadSample> samples_of(const Road& road, double spacing, const std::optional<Extent>& area) {
    const auto may_meet = [&](const Curve& curve) {
        return area->grown(curve.length + widest_road).holds(curve.start.position);
    };
    std::vector<RoadSample> samples;
    if (area && std::ranges::none_of(road.curves, may_meet)) return samples;
    const int count = 1 + static_cast<int>(road.length() / spacing);
    const double length = road.length() / count;
    for (int i = 0; i < count; ++i) {
        const double s = (i + 0.5) * length;
        const Pose reference = pose_at(road, s);
        if (area && !area->holds(reference.position)) continue;
        const auto [right, left] = carriageway_at(road, s);
        samples.push_back({&road, s, length, reference * Vec2{0, std::midpoint(right, left)},
                           direction_of(reference.heading), (left - right) / 2, evaluate(road.elevation, s)});
    }
    return samples;
}

Extent area_around(std::span<const RoadSample> samples) {
    Extent area;
    for (const RoadSample& sample : samples) area.add(sample.middle);
    return area.grown(widest_road);
}

SampleGrid::SampleGrid(std::span<const RoadSample> samples, double gap) : cell_(gap) {
    for (const RoadSample& sample : samples) cell_ = std::max(cell_, 2 * sample.half_width + gap);
    for (int i = 0; i < std::ssize(samples); ++i) cells_[cell_of(samples[i].middle)].push_back(i);
}

std::vector<int> SampleGrid::around(Vec2 point) const {
    std::vector<int> found;
    const auto [x, y] = cell_of(point);
    for (const int dx : {-1, 0, 1}) {
        for (const int dy : {-1, 0, 1}) {
            const auto cell = cells_.find({x + dx, y + dy});
            if (cell != cells_.end()) found.insert(found.end(), cell->second.begin(), cell->second.end());
        }
    }
    return found;
}

std::pair<long, long> SampleGrid::cell_of(Vec2 point) const {
    return {std::lround(point.x / cell_), std::lround(point.y / cell_)};
}

}  // namespace nearmiss::road_edit
