#pragma once

#include "plugins/OpenStreetMap/Source/roads/streets.h"

namespace nearmiss::osm {

/// Roads and junctions, with their heights, lights, signs and crossings.
RoadNetwork network_of(const Extract& extract, const Region& region, Selection selection, Notes& notes);

}  // namespace nearmiss::osm
