#pragma once

#include <vector>

#include "runtime/geometry/polyline.h"
#include "runtime/road/road.h"

namespace nearmiss::fit {

/// A line that a reference line should follow.
struct Guide {
    std::vector<Vec2> points;
    std::vector<double> z;

    void add(Vec2 point, double height) {
        points.push_back(point);
        z.push_back(height);
    }
};

/// A reference line without gaps or kinks, and its elevation.
struct Alignment {
    std::vector<Curve> curves;
    Profile elevation;
};

struct Anchor {
    Pose pose;
    double z = 0;
};

/// As few curves as stay within `tolerance` of the guide, short of following every corner of it.
Alignment alignment_along(const Guide& guide, double tolerance);

/// The same, but starting and ending exactly at the anchors.
Alignment alignment_along(Guide guide, double tolerance, const Anchor& start, const Anchor& end);

/// One smooth turn from anchor to anchor.
Alignment alignment_between(const Anchor& start, const Anchor& end);

/// How far to the left of `reference` the line passes, measured square to `reference`.
double offset_of(const Polyline& line, const Pose& reference);

/// Straight pieces that pass within 2 cm of every value, and exactly through the first and last. Their `s`
/// counts from `origin`.
Profile profile_through(const std::vector<double>& stations, const std::vector<double>& values,
                        double origin);

}  // namespace nearmiss::fit
