#pragma once

#include <vector>

#include "models/scene/scene.h"
#include "runtime/lanes/lane_walker.h"

namespace nearmiss::scene {

/// Where a walk along the lanes leads, straight on wherever they fork.
struct Route {
    LanePoint end;
    double length = 0;       ///< Less than was asked for if the road ends.
    std::vector<int> lanes;  ///< The first is the one that it started on.
};

/// A negative `metres` walks against the traffic.
Route route_from(const LaneGraph& graph, LanePoint start, double metres);

inline Pose pose_of(const LaneGraph& graph, LanePoint point) {
    return graph.lanes[point.lane].centre.pose_at(point.s);
}

/// The pose `metres` further on.
inline Pose pose_ahead(const LaneGraph& graph, LanePoint start, double metres) {
    return pose_of(graph, route_from(graph, start, metres).end);
}

}  // namespace nearmiss::scene
