#pragma once

#include "plugins/OpenStreetMap/Source/junctions/movements.h"
#include "runtime/road/fit/connecting_road.h"

namespace nearmiss::osm {

/// A connecting road for each lane of each movement, for cycle lanes and shoulders that go on, and for the
/// pavement round each corner.
std::vector<fit::Connector> connectors_of(const JunctionSite& site, std::span<const Movement> movements);

}  // namespace nearmiss::osm
