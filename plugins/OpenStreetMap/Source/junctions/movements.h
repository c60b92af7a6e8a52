#pragma once

#include "plugins/OpenStreetMap/Source/junctions/clusters.h"
#include "plugins/OpenStreetMap/Source/junctions/restrictions.h"
#include "plugins/OpenStreetMap/Source/roads/lane_sections.h"

namespace nearmiss::osm {

/// One way through a junction, from an arm to another.
struct Movement {
    Path path;             ///< With the streets of both arms.
    double turn = 0;       ///< Positive towards the far side.
    bool is_main = false;  ///< It is how the road that it comes from goes on.
    /// Driving lanes of the first arm and of the last, counted from the middle of the road.
    std::vector<std::pair<int, int>> lanes;

    StreetEnd from() const { return path.front().other(); }
    StreetEnd to() const { return path.back(); }
};

/// What the parts of a junction are made from.
struct JunctionSite {
    const StreetGraph& graph;
    const std::vector<StreetRoad>& roads;
    const Cluster& cluster;

    /// Where an arm's road ends, looking away from the junction.
    Pose pose_of(StreetEnd arm) const { return graph.pose_at(arm, graph.trim_at(arm)); }
    /// From there too, so that its backward half is the one that enters.
    const Layout& layout_of(StreetEnd arm) const {
        return roads[graph.streets[arm.street].road].ends[arm.end];
    }
    bool is_arm(StreetEnd end) const { return graph.streets[end.street].road >= 0; }
};

/// The turns that one-way streets and restrictions allow, and the lanes that take each.
std::vector<Movement> movements_of(const JunctionSite& site, Restrictions& restrictions);

/// The middles of a path's streets, from the end of the first arm's road to the start of the last one's.
Polyline line_of(const StreetGraph& graph, const Path& path);

/// The sharpest turn that a path makes from one street into the next.
double sharpest_corner_of(const StreetGraph& graph, const Path& path);

}  // namespace nearmiss::osm
