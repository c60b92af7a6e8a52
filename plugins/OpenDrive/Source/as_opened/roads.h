#pragma once

#include <map>

#include "plugins/OpenDrive/Source/as_opened/nodes.h"

namespace nearmiss::opendrive {

/// A road as it is read from the opened file, and its element there, which nothing changes.
struct OpenedRoad {
    const Road* road = nullptr;
    Node element;
};
using OpenedRoads = std::map<std::string, OpenedRoad, std::less<>>;

/// A road that is new or has been edited.
struct ChangedRoad {
    const Road* road = nullptr;
    Node fresh;    ///< As it would be written if there were no opened file.
    Node element;  ///< In the file that is being written.
};

}  // namespace nearmiss::opendrive
