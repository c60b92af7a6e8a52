#pragma once

#include "runtime/lanes/road_map.h"

namespace nearmiss {

/// Places 2 m apart beyond `from`, and without it: along its lane, as straight as the lanes allow, or
/// straight on if it is in none. `metres` is negative for the way before it.
std::vector<ActorState> onward_from(const RoadMap& map, ActorState from, double metres);

/// The way of `states`, without their stops, and then `metres` onward.
Polyline way_of(const RoadMap& map, std::span<const ActorState> states, double metres);

/// With the heading of a chord, which does not jump at the line's corners.
Pose smooth_pose_at(const Polyline& line, double s);

}  // namespace nearmiss
