#pragma once

#include "runtime/road/edit/passages.h"

namespace nearmiss::road_edit {

/// A new connecting road.
struct Connector {
    Road road;  ///< It has the id of the road that its main passage is from, which may be empty or shared.
    /// The radius of its tightest bend, as a share of the least that traffic can take there. Under 1 is too
    /// tight.
    double ease = 1;
};

/// Roads for the passages that are new, or whose road is stale. Each driving lane gets one, which also takes
/// the other lanes that run beside it.
std::vector<Connector> connectors_for(const RoadNetwork& network, const JunctionPlan& plan);

}  // namespace nearmiss::road_edit
