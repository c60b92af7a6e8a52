#pragma once

#include <vector>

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

}  // namespace nearmiss::fit
