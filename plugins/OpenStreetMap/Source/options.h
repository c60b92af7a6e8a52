#pragma once

#include "plugins/OpenStreetMap/Source/roads/way_tags.h"

namespace nearmiss::osm {

struct Options {
    Crop crop;  ///< With a place, it has a radius.
    std::optional<DrivingSide> side;
    RoadChoice roads = RoadChoice::streets;
};

std::vector<ReadOption> offered_options();

Options options_in(const ReadOptions& given);

}  // namespace nearmiss::osm
