#pragma once

#include <map>

#include "plugins/OpenDrive/Source/attributes.h"

namespace nearmiss::opendrive {

/// Adds signals and crossings to `network`, which is valid and whose roads were read from `elements`.
void read_furniture(const std::vector<Element>& elements, RoadNetwork& network);

/// Whether a <signal> or <signalReference> could be one of `Road::signals`, by its own attributes.
bool may_govern(Element element);

using RoadsById = std::map<std::string_view, const Road*>;

struct PlacedCrossing {
    const Road* road = nullptr;
    Crossing crossing;
};

/// What an <object> or a <signal> of `road` was read as, if that is a crossing.
std::optional<PlacedCrossing> crossing_read_from(Element element, const Road& road, const RoadsById& roads);

}  // namespace nearmiss::opendrive
