#pragma once

#include "plugins/OpenStreetMap/Source/roads/lane_sections.h"
#include "plugins/OpenStreetMap/Source/roads/overlaps.h"

namespace nearmiss::osm {

/// Lifts bridges over the roads that they cross, and lowers tunnels under them, with ramps between. Each
/// junction is level, and all else lies at 0.
void set_heights(const StreetGraph& graph, const StreetIndex& index, std::vector<StreetRoad>& roads,
                 Notes& notes);

}  // namespace nearmiss::osm
