#pragma once

#include <vector>

#include "runtime/road/lane_graph.h"

namespace nearmiss {

/// Replaces each pavement by two of half its width, one for each direction, and joins those whose ends meet.
/// Other lanes keep their indices.
LaneGraph with_one_way_pavements(LaneGraph graph);

/// The line to drive on each lane. It is the centre, except on a lane that ends beside one that goes on: that
/// line bends over to the neighbour, and the lane is given the neighbour's successors.
std::vector<Polyline> merge_ending_lanes(LaneGraph& graph);

}  // namespace nearmiss
