#pragma once

#include "plugins/OpenDrive/Source/attributes.h"

namespace nearmiss::opendrive {

struct UnreadFurniture {
    std::size_t signals = 0;
    std::size_t objects = 0;
};

/// Adds signals and crossings to `network`, which is valid and has the roads of `root`.
UnreadFurniture read_furniture(Node root, RoadNetwork& network);

}  // namespace nearmiss::opendrive
