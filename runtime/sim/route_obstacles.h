#pragma once

#include <vector>

#include "runtime/lanes/road_map.h"
#include "runtime/sight/scenery_index.h"

namespace nearmiss {

/// Scenery that an actor would run into if it kept to its route.
struct RouteObstacle {
    const SceneryObject* object = nullptr;
    double along = 0;  ///< Of the stand-in's centre, on the route.
    Actor stand_in;    ///< A standing object across the route, where the scenery begins.
};

/// Each object once, in the order of the route.
std::vector<RouteObstacle> obstacles_on(const Polyline& route, const Actor& actor,
                                        const SceneryIndex& scenery, const RoadMap& map);

}  // namespace nearmiss
