#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "runtime/road/lane_graph.h"

// How two lanes lie to each other, judged by their shapes alone.

namespace nearmiss::fit {

/// +1 where oncoming traffic is on the left, and -1 where it is on the right.
inline int oncoming_sign(DrivingSide side) {
    return side == DrivingSide::right ? 1 : -1;
}

/// Each pair of lanes that come close enough to be related, the lower index first.
std::vector<std::pair<int, int>> nearby_pairs(const LaneGraph& graph);

enum class Pairing { same_way, oncoming };

/// Set if the two begin and end together and belong on one road.
std::optional<Pairing> side_by_side(const GraphLane& a, const GraphLane& b, DrivingSide side, bool may_taper);

/// Whether the middle of `lane` at `s` lies on `other`, or within `margin` of it.
bool lies_on(const GraphLane& lane, double s, const GraphLane& other, double margin = 0);

}  // namespace nearmiss::fit
