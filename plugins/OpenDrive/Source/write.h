#pragma once

#include <string>

#include "runtime/road/road.h"

namespace nearmiss::opendrive {

/// OpenDRIVE 1.7. Ids that are not plain numbers get numbers; a signal's own id is then its `name`.
std::string write_network(const RoadNetwork& network);

}  // namespace nearmiss::opendrive
