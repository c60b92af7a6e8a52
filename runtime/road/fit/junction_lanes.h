#pragma once

#include <set>
#include <vector>

#include "runtime/road/lane_graph.h"

namespace nearmiss::fit {

/// Also sets `in_junction` on short lanes that cross, join or leave others, for maps that mark few or none.
void find_junction_lanes(LaneGraph& graph, bool may_taper);

/// Clears `in_junction` where a lane does not lead from a road to a road, as at the edge of a map.
/// Returns those lanes.
std::set<int> release_dangling_lanes(LaneGraph& graph);

/// Graph lanes in driving order: one of a road, any number in a junction, and one of a road again.
using Passage = std::vector<int>;

/// The shortest passage from `lane` to each lane of a road that it leads to.
std::vector<Passage> passages_from(const LaneGraph& graph, int lane);

/// Those from every lane of a road, and one through each junction lane that is on none of them.
std::vector<Passage> passages_of(const LaneGraph& graph);

}  // namespace nearmiss::fit
