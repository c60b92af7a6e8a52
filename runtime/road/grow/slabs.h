#pragma once

#include <vector>

#include "runtime/geometry/box.h"
#include "runtime/road/road.h"

// The ground that roads cover, as boxes, to keep a new one from running into them.

namespace nearmiss {

inline constexpr double slab_length = 5;

/// One step of the road, `beyond` metres straight on from `s`. Pavements are left out: they may touch.
Box slab_at(const Road& road, double s, double beyond = 0);

/// None for a road in a junction.
void add_slabs(std::vector<Box>& slabs, const Road& road);

bool is_blocked(const Box& slab, const std::vector<Box>& others);

}  // namespace nearmiss
