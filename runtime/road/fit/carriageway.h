#pragma once

#include <map>

#include "runtime/road/fit/chains.h"
#include "runtime/road/fit/fit_road.h"

namespace nearmiss::fit {

inline constexpr double pavement_width = 2;

/// How much of a chain is left to the junction at each end, in metres.
struct Trim {
    double start = 0;
    double end = 0;
};

/// Where a graph lane went in a road.
struct Placement {
    std::size_t section = 0;
    int lane_id = 0;
};

struct Carriageway {
    Road road;  ///< Without an id, links or signals.
    std::map<int, Placement> placements;
};

Carriageway carriageway_of(const LaneGraph& graph, const Chain& chain, Trim trim, const FitOptions& options);

Lane pavement(int id);

}  // namespace nearmiss::fit
