#pragma once

#include "runtime/geometry/polyline.h"
#include "runtime/road/road.h"

namespace nearmiss {

/// The level network that the strokes describe, with a junction wherever they cross or one ends on another.
/// It keeps `drawn`. Throws an `Error` that says which stroke cannot be a road, and why.
RoadNetwork road_from(const DrawnRoads& drawn);

/// The stroke without the tremble of a hand, with a point at about every metre.
Polyline centre_line_of(const RoadStroke& stroke);

/// From its centre line to the farther kerb.
double half_width_of(const RoadStroke& stroke);

}  // namespace nearmiss
