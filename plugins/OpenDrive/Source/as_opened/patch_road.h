#pragma once

#include "plugins/OpenDrive/Source/as_opened/roads.h"

namespace nearmiss::opendrive {

/// Gives the road's element, which is or is a copy of that of `base`, the road's links, shape and lanes. What
/// Nearmiss does not read follows the stretches and lanes that it belonged to. Objects and signals are left.
void patch_road(const ChangedRoad& changed, const Road& base, const OpenedRoads& opened);

}  // namespace nearmiss::opendrive
