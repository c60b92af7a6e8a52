#pragma once

#include <vector>

#include "runtime/road/lane_graph.h"

namespace nearmiss::fit {

struct BundledLane {
    int lane = 0;
    bool forward = true;  ///< Its traffic runs towards the road's end.

    /// The links that leave the bundle at `contact`.
    const std::vector<int>& links_at(const LaneGraph& graph, Contact contact) const {
        return forward == (contact == Contact::end) ? graph.lanes[lane].successors
                                                    : graph.lanes[lane].predecessors;
    }
    /// The arc length on the lane that lies `share` of the way from the bundle's start to its end.
    double station(const LaneGraph& graph, double share) const {
        return graph.lanes[lane].centre.length() * (forward ? share : 1 - share);
    }
};

/// The graph lanes of one lane section, in order across the road: from the outermost backward lane to the
/// outermost forward one.
using Bundle = std::vector<BundledLane>;

/// The lane sections of one road, in order.
using Chain = std::vector<Bundle>;

/// Puts every lane that is not `in_junction` into one chain.
std::vector<Chain> chains_of(const LaneGraph& graph, bool may_taper);

}  // namespace nearmiss::fit
