#pragma once

#include "plugins/Lanelet2/Source/write/document.h"
#include "runtime/extension/file_format.h"
#include "runtime/road/lane_sources.h"

namespace nearmiss::lanelet2 {

/// The lanes of a network, each of which becomes a lanelet.
struct Lanes {
    explicit Lanes(const RoadNetwork& roads);

    const Road& road_of(int lane) const { return network.roads[sources[lane].place.road]; }

    const RoadNetwork& network;
    std::vector<LaneSource> sources;
    LaneGraph graph;
};

/// Returns the id of each lane's lanelet. Neighbours share a bound, and a lanelet begins with the nodes that
/// the one before it ends with, which is all that links them.
std::vector<int> add_lanelets(const Lanes& lanes, Document& document);

/// The links between lanes whose ends lie too far apart to share nodes.
std::vector<ExportFault> lost_links(const Lanes& lanes);

}  // namespace nearmiss::lanelet2
