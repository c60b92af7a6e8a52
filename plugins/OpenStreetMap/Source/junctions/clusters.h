#pragma once

#include "plugins/OpenStreetMap/Source/roads/streets.h"

namespace nearmiss::osm {

/// The nodes that make one junction. Two divided roads, for example, cross at four.
struct Cluster {
    std::vector<Id> nodes;
    std::vector<StreetEnd> arms;     ///< The ends of the streets that are roads.
    std::vector<int> inner_streets;  ///< Those that lie wholly in it.
};

/// Cuts each street back until it is clear of those that it meets, and makes one junction of nodes between
/// which too little is left. Sets the streets' `trims`, `junctions` and `road`.
std::vector<Cluster> find_junctions(StreetGraph& graph);

}  // namespace nearmiss::osm
