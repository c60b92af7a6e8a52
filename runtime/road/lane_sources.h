#pragma once

#include "runtime/road/lane_graph.h"
#include "runtime/road/lane_joints.h"

namespace nearmiss {

/// The lane of a road that a graph lane was made from.
struct LaneSource {
    LaneIndex place;
    bool along = true;  ///< Its traffic runs towards rising s.
};

/// Also adds one source for each lane of the graph. A lane has a point at each of its section's
/// `cross_sections` with this `spacing`.
LaneGraph lane_graph_of(const RoadNetwork& network, double spacing, std::vector<LaneSource>& sources);

}  // namespace nearmiss
