#pragma once

#include "runtime/geometry/polyline.h"
#include "runtime/road/road.h"

namespace nearmiss::osm {

/// Lines and arcs from the first point to the last. They round each corner within about half a metre, or as
/// closely as `least_radius` allows. Empty if the points lead nowhere.
std::vector<Curve> rounded(const std::vector<Vec2>& points, double least_radius);

/// The part of such curves between two stations, with s from 0.
std::vector<Curve> part_of(const std::vector<Curve>& curves, double from, double to);

/// Points on such curves, close enough that their stations are the curves' s.
Polyline line_along(const std::vector<Curve>& curves);

/// The points from one station to another, backwards if `to` is the lesser.
std::vector<Vec2> points_between(const Polyline& line, double from, double to);

}  // namespace nearmiss::osm
