#include "runtime/road/drawn/drawn_roads.h"

#include <algorithm>

#include "runtime/road/edit/edits.h"

namespace nearmiss {

Polyline centre_line_of(const RoadStroke& stroke) {
    // Each pass spreads a point by 0.7 m, so these round a right angle to a radius of about 12 m.
    constexpr int passes = 160;
    const Polyline drawn(stroke.points);
    std::vector<Vec2> points = drawn.resampled(2 + static_cast<int>(drawn.length())).points();
    for (int pass = 0; pass < passes; ++pass) {
        const std::vector<Vec2> before = points;
        for (std::size_t i = 1; i + 1 < points.size(); ++i)
            points[i] = lerp(before[i], lerp(before[i - 1], before[i + 1], 0.5), 0.5);
    }
    return Polyline(std::move(points));
}

double half_width_of(const RoadStroke& stroke) {
    const double lanes = stroke.backward_lanes == 0 ? stroke.forward_lanes / 2.0
                                                    : std::max(stroke.forward_lanes, stroke.backward_lanes);
    return lanes * stroke.lane_width;
}

RoadNetwork road_from(const DrawnRoads& drawn) {
    RoadNetwork network;
    bool lights = false;
    for (RoadStroke stroke : drawn.strokes) {
        stroke.lights = lights |= stroke.lights;
        network = road_edit::apply(network, road_edit::DrawRoad{stroke, drawn.pavements, false, drawn.side})
                      .network;
    }
    return network;
}

}  // namespace nearmiss
