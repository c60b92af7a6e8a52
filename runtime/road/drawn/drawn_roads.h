#pragma once

#include "runtime/geometry/polyline.h"
#include "runtime/road/road.h"

namespace nearmiss {

inline constexpr int max_drawn_lanes = 6;

/// A road as the user drew it.
struct RoadStroke {
    std::vector<Vec2> points;
    int forward_lanes = 1;  ///< In the direction of drawing.
    int backward_lanes = 1;
    double lane_width = 3.5;
    double speed_limit = 50 / 3.6;
    bool lights = false;  ///< At its junctions.

    bool operator==(const RoadStroke&) const = default;
};

struct DrawnRoads {
    std::vector<RoadStroke> strokes;
    DrivingSide side = DrivingSide::right;
    bool pavements = true;

    bool operator==(const DrawnRoads&) const = default;
};

/// The level network that the strokes describe, with a junction wherever they cross or one ends on another.
/// Throws an `Error` that says which stroke cannot be a road, and why.
RoadNetwork road_from(const DrawnRoads& drawn);

/// The stroke without the tremble of a hand, with a point at about every metre.
Polyline centre_line_of(const RoadStroke& stroke);

/// From its centre line to the farther kerb.
double half_width_of(const RoadStroke& stroke);

}  // namespace nearmiss
