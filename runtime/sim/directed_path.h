#pragma once

#include "runtime/lanes/road_map.h"

namespace nearmiss {

/// The path of the actor's manoeuvre or sketch, and from there `metres` on along its lanes.
Polyline directed_path_of(const RoadMap& map, const Actor& actor, double metres);

}  // namespace nearmiss
