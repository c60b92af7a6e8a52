#pragma once

#include "plugins/OpenStreetMap/Source/roads/streets.h"

namespace nearmiss::osm {

struct StreetRoad {
    Road road;  ///< Level, and without an id, links, signals or crossings.
    /// At its start and its end, as seen from that end. Lane i of a half has the id that `lane_id` gives.
    std::array<Layout, 2> ends;
};

/// The id of the lane that is `index` from the middle, in the half that runs with the road or against it.
int lane_id(DrivingSide side, bool is_forward, std::size_t index);

/// The road of a street between its junctions, with a taper wherever its lanes change.
StreetRoad road_of(const Street& street, const Region& region);

}  // namespace nearmiss::osm
