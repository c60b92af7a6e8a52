#pragma once

#include <vector>

#include "runtime/road/road.h"

// Where a road is. These take roads that pass `validate`: each has a curve and a lane section.

namespace nearmiss {

double evaluate(const Cubic& cubic, double s);
double evaluate(const Profile& profile, double s);

/// The same polynomial, written from another start.
Cubic restarted_at(const Cubic& cubic, double s);

/// From s = 0 to `length`, with these values and slopes at its ends.
Cubic cubic_between(double from, double from_slope, double to, double to_slope, double length);

/// The true length of the curve from p = 0 to `p`.
double arc_length(const ParametricCubic& cubic, double p = 1);

/// `ds` is arc length from the curve's start, for a `ParametricCubic` too, and is clamped to the curve.
Pose pose_at(const Curve& curve, double ds);
Pose pose_at(const Road& road, double s);

/// The index of the last lane section that starts at or before `s`, or else of the first.
std::size_t section_at(const Road& road, double s);
/// Where the next section starts, or the road ends.
double section_end(const Road& road, std::size_t section);

/// Whether traffic on the lane runs towards rising s. A two-way lane counts as its side of the road does.
bool runs_along(const Road& road, const Lane& lane);

/// A cut across one lane section. Lanes are counted by their index in the section, not by id.
struct CrossSection {
    Pose reference;
    double z = 0;
    double centre = 0;          ///< The t of lane 0.
    std::vector<double> edges;  ///< Falling t: lane i lies between edges i and i + 1.
    double rise = 0;            ///< For each metre to the left.

    Vec2 point(double t) const { return reference * Vec2{0, t}; }
    double z_at(double t) const { return z + rise * t; }
    double width(std::size_t lane) const { return edges[lane] - edges[lane + 1]; }
    double middle(std::size_t lane) const { return (edges[lane] + edges[lane + 1]) / 2; }
};

/// `s` is along the road, and within the section.
CrossSection cross_section(const Road& road, std::size_t section, double s);

/// Two or more evenly spaced cuts from `from` to `to`, at most `spacing` apart.
std::vector<CrossSection> cross_sections(const Road& road, std::size_t section, double from, double to,
                                         double spacing);
/// The same over the whole section.
std::vector<CrossSection> cross_sections(const Road& road, std::size_t section, double spacing);

struct Span {
    double right = 0;
    double left = 0;
};

/// The t of the outermost edges of the lanes for wheeled traffic, which a crossing spans.
Span carriageway_at(const Road& road, double s);

}  // namespace nearmiss
