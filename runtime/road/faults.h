#pragma once

#include <string>
#include <vector>

#include "runtime/road/road.h"

namespace nearmiss {

struct RoadFault {
    std::string text;
    Vec2 place;
};

/// What a player would stumble over: gaps and kinks, connecting roads that lead nowhere, and linked lanes
/// that do not meet or that lead against the traffic.
std::vector<RoadFault> faults_of(const RoadNetwork& network);

}  // namespace nearmiss
