#pragma once

#include "plugins/OpenStreetMap/Source/data/notes.h"

namespace nearmiss::osm {

/// Buildings, walls, hedges, barriers, trees and poles that reach into the circle about the origin, clear of
/// every lane.
std::vector<SceneryObject> scenery_of(const Extract& extract, const RoadNetwork& network,
                                      std::optional<double> radius, Notes& notes);

}  // namespace nearmiss::osm
