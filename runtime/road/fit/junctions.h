#pragma once

#include <vector>

#include "runtime/road/fit/carriageway.h"

namespace nearmiss::fit {

/// The carriageways, numbered from 1 in their order, then a connecting road for each way from one to the
/// next, and the junctions that these form.
RoadNetwork joined(const LaneGraph& graph, const std::vector<Carriageway>& carriageways,
                   const FitOptions& options);

}  // namespace nearmiss::fit
