#pragma once

#include <span>
#include <vector>

#include "runtime/geometry/line_view.h"

namespace nearmiss {

/// At least one point, with arc lengths. Queries by `s` clamp to the ends.
class Polyline {
public:
    Polyline() = default;
    explicit Polyline(std::vector<Vec2> points);

    const std::vector<Vec2>& points() const { return points_; }
    /// The arc length at each point.
    const std::vector<double>& stations() const { return stations_; }
    double length() const { return stations_.empty() ? 0 : stations_.back(); }

    LineView view() const { return {points_, stations_}; }

    Vec2 point_at(double s) const;
    Pose pose_at(double s) const;
    /// Of the chord from `s - reach` to `s + reach`, which does not jump at a corner as `pose_at` does.
    double chord_heading(double s, double reach) const;
    /// From the first heading to the last, in [-pi, pi].
    double turn() const;
    /// Interpolates `values`, which has one entry for each point.
    double value_at(std::span<const double> values, double s) const;
    Projection project(Vec2 point) const;
    /// `count` (two or more) evenly spaced points from end to end.
    Polyline resampled(int count) const;

    bool operator==(const Polyline&) const = default;

private:
    std::vector<Vec2> points_;
    std::vector<double> stations_;
};

}  // namespace nearmiss
