#pragma once

#include <span>
#include <string>

#include <pugixml.hpp>

#include "runtime/road/road.h"

namespace nearmiss::opendrive {

/// OpenDRIVE 1.7. Ids that are not plain numbers get numbers; a signal's own id is then its `name`.
std::string write_network(const RoadNetwork& network);

/// Adds those of the network's roads, and all its junctions, with the ids that they have.
void write_with_own_ids(pugi::xml_node root, const RoadNetwork& network, std::span<const Road* const> roads);

}  // namespace nearmiss::opendrive
