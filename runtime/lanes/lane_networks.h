#pragma once

#include "runtime/lanes/lane_walker.h"
#include "runtime/lanes/road_map.h"

// The networks on which a `LaneWalker` walks. `forwards` is with the traffic.

namespace nearmiss {

/// Along the lanes' centres.
struct GraphLanes {
    const LaneGraph& graph;
    bool forwards = true;

    double length(int lane) const { return graph.lanes[lane].centre.length(); }
    std::span<const int> links(int lane) const {
        return forwards ? graph.lanes[lane].successors : graph.lanes[lane].predecessors;
    }
};

/// Along the lines to drive on.
struct MapLanes {
    const RoadMap& map;
    bool forwards = true;

    double length(int lane) const { return map.line(lane).length(); }
    std::span<const int> links(int lane) const { return GraphLanes{map.graph(), forwards}.links(lane); }
};

/// The same on a GPU, which is given no predecessors.
struct ViewLanes {
    struct Links {
        std::span<const Branch> branches;

        NEARMISS_PORTABLE std::size_t size() const { return branches.size(); }
        NEARMISS_PORTABLE int operator[](std::size_t index) const { return branches[index].lane; }
    };

    const RoadView& map;
    static constexpr bool forwards = true;

    NEARMISS_PORTABLE double length(int lane) const { return map.lanes[lane].line.length(); }
    NEARMISS_PORTABLE Links links(int lane) const { return {map.lanes[lane].branches}; }
};

}  // namespace nearmiss
