#pragma once

#include "runtime/road/edit/edits.h"

namespace nearmiss::road_edit {

/// The stretch of one road that a junction takes. It reaches an end of the road where no arm is left there.
struct Cut {
    const Road* road = nullptr;
    double from = 0;
    double to = 0;
};

/// Where a new road meets others, or itself. The cuts are clear of each other's roads, with room for a kerb.
struct Meeting {
    std::vector<Cut> cuts;
    Vec2 place;
    std::optional<double> z;  ///< Of the highest of the other roads.
};

/// The roads of `network` are passed over near `joints`, where `added` is to continue them. Throws a
/// `Refusal` where it runs along another.
std::vector<Meeting> meetings_of(const RoadNetwork& network, const Road& added, std::span<const Vec2> joints);

}  // namespace nearmiss::road_edit
