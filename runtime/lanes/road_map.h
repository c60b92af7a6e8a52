#pragma once

#include <memory>
#include <vector>

#include "runtime/lanes/road_view.h"
#include "runtime/road/lane_graph.h"

namespace nearmiss {

/// What a rollout needs of a road: one-way lanes (see ways.h), and a fast look-up. Safe to share between
/// threads.
class RoadMap : public RoadView {
public:
    explicit RoadMap(LaneGraph graph);
    RoadMap(const RoadMap&) = delete;
    RoadMap& operator=(const RoadMap&) = delete;

    const LaneGraph& graph() const { return graph_; }
    const GraphLane& lane(int index) const { return graph_.lanes[index]; }
    /// The line to drive on a lane.
    const Polyline& line(int index) const { return lines_[index]; }

    RoadView copied(kernels::Arena& arena) const;

private:
    void index_lanes();
    void view_lanes();

    LaneGraph graph_;
    std::vector<Polyline> lines_;
    kernels::RoadGrid grid_;
    std::vector<SegmentSource> sources_;
    std::vector<std::vector<Branch>> branches_;
    std::vector<LaneView> views_;
};

/// Keeps the last map that it made, so that editing a scenario does not derive its road again.
std::shared_ptr<const RoadMap> road_map_of(const RoadNetwork& road);

}  // namespace nearmiss
