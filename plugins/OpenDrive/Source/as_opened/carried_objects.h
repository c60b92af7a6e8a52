#pragma once

#include <set>
#include <span>

#include "runtime/road/scenery.h"

namespace nearmiss::opendrive {

/// An <object> that was carried along with an edited road is read a hair from where its scenery went, and in
/// two parts if the road was split. `read` has what each such object is read as. Returns for each whether it
/// and the others still make up some of `scenery` that is not yet in `kept`, whose id is then added.
std::vector<bool> still_standing(std::span<const std::vector<SceneryObject>> read,
                                 std::span<const SceneryObject> scenery, std::set<std::string>& kept);

}  // namespace nearmiss::opendrive
