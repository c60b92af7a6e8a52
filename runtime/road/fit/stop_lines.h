#pragma once

#include <vector>

#include "runtime/road/fit/carriageway.h"

namespace nearmiss::fit {

/// Puts a signal on the carriageways for each stop line. One inside a junction moves to the junction's mouth.
void add_signals(const LaneGraph& graph, std::vector<Carriageway>& carriageways);

}  // namespace nearmiss::fit
