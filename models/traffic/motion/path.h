#pragma once

#include <vector>

#include "runtime/geometry/polyline.h"

namespace nearmiss::traffic {

struct PathPlace {
    double s = 0;
    double offset = 0;  ///< Left is positive.
};

/// A line to follow, sampled evenly so that a query by distance takes constant time. It goes on straight
/// beyond both ends.
class Path {
public:
    /// The straight line through a pose.
    explicit Path(const Pose& pose = {});
    /// A line of no length has the given heading.
    Path(const Polyline& line, double spacing, double heading);

    double length() const { return length_; }
    Vec2 point_at(double s, double offset = 0) const;
    /// Not wrapped, so that the difference of two is the turn between them.
    double heading_at(double s) const;
    /// The mean over `span` metres around `s`.
    double curvature_at(double s, double span) const;
    /// The nearest place on the stretch between `from` and `to`.
    PathPlace locate(Vec2 point, double from, double to) const;

private:
    struct Sample {
        Vec2 point;
        Vec2 forward;
        double heading = 0;
    };

    int index_at(double s) const;
    int nearest_sample(Vec2 point, int first, int last, int stride) const;

    std::vector<Sample> samples_;  ///< At least two.
    double spacing_ = 1;
    double length_ = 0;
};

/// The first point, the last, and between them those that are at least `gap` from the one kept before.
std::vector<Vec2> thinned(const std::vector<Vec2>& points, double gap);

}  // namespace nearmiss::traffic
