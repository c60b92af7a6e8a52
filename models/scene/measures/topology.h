#pragma once

#include <span>

#include "runtime/road/lane_graph.h"

namespace nearmiss::scene {

/// How far two sets of lane graphs are apart, on the graphs of their key points: the places where lanes
/// start, end, split or merge. Each is √(Δmean² + Δdeviation²).
struct TopologyGap {
    double connectivity = 0;  ///< Of the key points' degrees, times 10.
    double density = 0;       ///< Of the key points in a scene.
    double reach = 0;         ///< Of the key points that can be reached from each.
    double convenience = 0;   ///< Of the hops between those, times 10.
};

TopologyGap topology_gap(std::span<const LaneGraph> a, std::span<const LaneGraph> b);

}  // namespace nearmiss::scene
