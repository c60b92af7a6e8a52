#pragma once

#include <span>

#include <pugixml.hpp>

#include "runtime/road/scenery.h"

namespace nearmiss::opendrive {

/// Gives a finished OpenDRIVE document just this scenery, and returns whether it changed. An <object> that
/// already stands as the scenery says stays as it is, and so does one that is no scenery. With `only_adds`,
/// all stay.
bool write_scenery(pugi::xml_node root, std::span<const SceneryObject> scenery, bool only_adds = false);

}  // namespace nearmiss::opendrive
