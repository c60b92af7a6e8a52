#pragma once

#include "plugins/OpenStreetMap/Source/junctions/movements.h"

namespace nearmiss::osm {

/// Sets the `lanes` of a junction's movements, by the lanes' arrows or else as is usual, so that every lane
/// leads on and every lane that can be reached is. The movements of an arm follow each other, from the far
/// side on.
void choose_lanes(const JunctionSite& site, std::span<Movement> movements);

}  // namespace nearmiss::osm
