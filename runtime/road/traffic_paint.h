#pragma once

#include "runtime/road/road_drawing.h"

namespace nearmiss {

/// Adds what tells traffic what to do: stop lines, zebra crossings, turn arrows and signal posts.
void add_traffic_paint(const RoadNetwork& network, RoadDrawing& drawing);

}  // namespace nearmiss
