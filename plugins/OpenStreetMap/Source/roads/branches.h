#pragma once

#include <set>

#include "plugins/OpenStreetMap/Source/roads/segment.h"

namespace nearmiss::osm {

/// Where a road divides into two one-way streets, their ways start at one node, on top of each other. This
/// moves each sideways to the lanes that it continues. Returns those nodes.
std::set<Id> line_up_branches(std::vector<Chain>& chains, DrivingSide side);

}  // namespace nearmiss::osm
