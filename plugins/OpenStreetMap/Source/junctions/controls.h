#pragma once

#include "plugins/OpenStreetMap/Source/junctions/movements.h"

namespace nearmiss::osm {

/// Adds the crossings, lights and signs that nodes have, and a give-way sign where a lesser road meets a
/// greater one without any. `movements` has those of each cluster.
void add_controls(const Extract& extract, const StreetGraph& graph, std::span<const Cluster> clusters,
                  std::span<const std::vector<Movement>> movements, std::vector<StreetRoad>& roads,
                  Notes& notes);

}  // namespace nearmiss::osm
