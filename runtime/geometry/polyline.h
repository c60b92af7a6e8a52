#pragma once

#include <span>
#include <vector>

#include "runtime/geometry/vector.h"

namespace nearmiss {

/// Where a point lies relative to a polyline.
struct Projection {
    double s = 0;         ///< Along the line, to its nearest point.
    double offset = 0;    ///< Across the nearest segment; left is positive.
    double distance = 0;  ///< To the nearest point; more than |offset| beyond the ends.
};

/// At least one point, with arc lengths. Queries by `s` clamp to the ends.
class Polyline {
public:
    Polyline() = default;
    explicit Polyline(std::vector<Vec2> points);

    const std::vector<Vec2>& points() const { return points_; }
    /// The arc length at each point.
    const std::vector<double>& stations() const { return stations_; }
    double length() const { return stations_.empty() ? 0 : stations_.back(); }

    Vec2 point_at(double s) const;
    Pose pose_at(double s) const;
    /// Interpolates `values`, which has one entry for each point.
    double value_at(std::span<const double> values, double s) const;
    Projection project(Vec2 point) const;
    /// `count` (two or more) evenly spaced points from end to end.
    Polyline resampled(int count) const;

    bool operator==(const Polyline&) const = default;

private:
    struct Place {
        std::size_t from = 0;
        std::size_t to = 0;
        double share = 0;
    };
    Place locate(double s) const;

    std::vector<Vec2> points_;
    std::vector<double> stations_;
};

}  // namespace nearmiss
