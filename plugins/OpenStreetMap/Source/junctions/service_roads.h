#pragma once

#include "plugins/OpenStreetMap/Source/roads/streets.h"

namespace nearmiss::osm {

/// The ways of service roads that do more harm than good: those that would run junctions together into one
/// sprawling one, short dead ends, and those that reach no street.
std::set<Id> troublesome_service_ways(StreetGraph graph);

}  // namespace nearmiss::osm
