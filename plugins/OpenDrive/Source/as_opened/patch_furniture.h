#pragma once

#include <set>

#include "plugins/OpenDrive/Source/as_opened/roads.h"

namespace nearmiss::opendrive {

/// Moves the objects and signals of the roads that have changed or are gone to where they now belong, removes
/// the signals and crossings that `network` no longer has, and adds its new ones. `elements` has the opened
/// roads in the file that is being written, those that are gone too. Returns the ids of the signals that
/// went.
std::set<std::string> patch_furniture(const RoadNetwork& network, std::span<const ChangedRoad> changed,
                                      const OpenedRoads& opened, const std::map<std::string, Node>& elements);

}  // namespace nearmiss::opendrive
