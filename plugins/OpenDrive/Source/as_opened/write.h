#pragma once

#include <string>

#include "runtime/road/road.h"

namespace nearmiss::opendrive {

/// The network's `opendrive_source`, with the edits of its roads, junctions and scenery. Its version stays,
/// and so do the bytes of all that no edit has touched. With `keeps_objects`, scenery is only added.
std::string write_as_opened(const RoadNetwork& network, bool keeps_objects);

}  // namespace nearmiss::opendrive
