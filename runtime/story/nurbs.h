#pragma once

#include "runtime/story/world.h"

namespace nearmiss::story {

struct TimedSpot {
    Spot spot;
    double time = 0;
};

/// Points along a NURBS. It stops at the first span that takes their number past `most`.
std::vector<TimedSpot> sample_nurbs(const Term& nurbs, World& world, std::size_t most);

}  // namespace nearmiss::story
