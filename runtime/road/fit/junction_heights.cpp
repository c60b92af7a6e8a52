#include "runtime/road/fit/junction_heights.h"

#include <algorithm>
#include <map>

#include <Eigen/Dense>

#include "runtime/geometry/lens.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::fit {
namespace {

constexpr double spacing = 2;
/// The standard deviation of the weights of the moving least squares, in metres. It is about a lane and a
/// half.
constexpr double smoothing_radius = 5;
/// Samples that differ by more in height are on a bridge and under it.
constexpr double level_height = 2.5;
constexpr double flat_tolerance = 0.005;

/// A height as a function of the place, fitted to the connecting roads and exact at their ends.
class JunctionSurface {
public:
    explicit JunctionSurface(std::span<Road* const> roads) {
        for (const Road* road : roads) {
            const int steps = 1 + static_cast<int>(road->length() / spacing);
            for (int step = 0; step <= steps; ++step) {
                const double s = road->length() * step / steps;
                samples_.push_back(raised(pose_at(*road, s).position, evaluate(road->elevation, s)));
                if (step == 0 || step == steps) mouths_.push_back({samples_.back()});
            }
        }
        if (is_level()) return;
        for (Mouth& mouth : mouths_) mouth.miss = mouth.place.z - plane_at(mouth.place);
    }

    bool is_level() const {
        const auto [lowest, highest] = std::ranges::minmax(samples_, {}, &Vec3::z);
        return highest.z - lowest.z < flat_tolerance;
    }

    /// `near.z` picks the level.
    double height_at(Vec3 near) const {
        // Shepard's interpolation of what the planes miss at the mouths. It fades within the smoothing
        // radius.
        constexpr double least_square = 1e-6;
        double weights = std::pow(smoothing_radius, -2), misses = 0;
        for (const Mouth& mouth : mouths_) {
            if (std::abs(mouth.place.z - near.z) > level_height) continue;
            const Vec2 offset = mouth.place.ground() - near.ground();
            const double weight = 1 / std::max(dot(offset, offset), least_square);
            weights += weight;
            misses += weight * mouth.miss;
        }
        return plane_at(near) + misses / weights;
    }

private:
    struct Mouth {
        Vec3 place;
        double miss = 0;
    };

    /// The height there of the plane that best fits the samples around.
    double plane_at(Vec3 near) const {
        // Keeps the plane level across a single straight lane, whose samples leave that slope open.
        constexpr double slope_penalty = 0.05, reach = 4 * smoothing_radius;
        Eigen::Matrix3d normal = Eigen::Vector3d(1e-9, slope_penalty, slope_penalty).asDiagonal();
        Eigen::Vector3d right = Eigen::Vector3d::Zero();
        for (const Vec3& sample : samples_) {
            const Vec3 offset = sample - near;
            const double square = dot(offset.ground(), offset.ground());
            if (square > reach * reach || std::abs(offset.z) > level_height) continue;
            const double weight = std::exp(-square / (2 * smoothing_radius * smoothing_radius));
            const Eigen::Vector3d terms(1, offset.x, offset.y);
            normal += weight * terms * terms.transpose();
            right += weight * offset.z * terms;
        }
        return near.z + (normal.inverse() * right)[0];
    }

    std::vector<Vec3> samples_;
    std::vector<Mouth> mouths_;
};

/// A Catmull-Rom spline through values that are `step` apart.
Profile spline_through(const std::vector<double>& values, double step) {
    const auto slope = [&](std::size_t i) {
        const std::size_t before = i > 0 ? i - 1 : i, after = std::min(i + 1, values.size() - 1);
        return (values[after] - values[before]) / (step * static_cast<double>(after - before));
    };
    Profile profile;
    for (std::size_t i = 0; i + 1 < values.size(); ++i) {
        profile.push_back(cubic_between(values[i], slope(i), values[i + 1], slope(i + 1), step));
        profile.back().s = step * static_cast<double>(i);
    }
    return profile;
}

void lay_on(const JunctionSurface& surface, Road& road) {
    constexpr double half_lane = 1.5;
    const int steps = 1 + static_cast<int>(road.length() / spacing);
    std::vector<double> heights, rolls;
    for (int step = 0; step <= steps; ++step) {
        const double s = road.length() * step / steps, z = evaluate(road.elevation, s);
        const auto at = [&, pose = pose_at(road, s)](double t) {
            return surface.height_at(raised(pose * Vec2{0, t}, z));
        };
        // The arms have no crossfall.
        const bool is_end = step == 0 || step == steps;
        heights.push_back(is_end ? z : at(0));
        rolls.push_back(is_end ? 0 : std::atan2(at(half_lane) - at(-half_lane), 2 * half_lane));
    }
    road.elevation = spline_through(heights, road.length() / steps);
    road.superelevation = spline_through(rolls, road.length() / steps);
}

}  // namespace

void smooth_junction_heights(RoadNetwork& network) {
    std::map<std::string_view, std::vector<Road*>> junctions;
    for (Road& road : network.roads) {
        if (!road.junction.empty()) junctions[road.junction].push_back(&road);
    }
    for (const auto& [id, roads] : junctions) {
        const JunctionSurface surface(roads);
        if (surface.is_level()) continue;
        for (Road* road : roads) lay_on(surface, *road);
    }
}

}  // namespace nearmiss::fit
