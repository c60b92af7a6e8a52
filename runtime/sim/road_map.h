#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "kernels/road_lookup.h"
#include "runtime/road/lane_graph.h"
#include "runtime/scenario/actor.h"

namespace nearmiss {

/// A set of lane types, one bit each.
using LaneTypes = std::uint32_t;

constexpr LaneTypes only(LaneType type) {
    return 1U << static_cast<unsigned>(type);
}
inline constexpr LaneTypes any_lane = ~0U;
inline constexpr LaneTypes carriageway =
    only(LaneType::driving) | only(LaneType::biking) | only(LaneType::parking) | only(LaneType::shoulder);

/// The nearest point of a lane's centre line.
struct LanePlace {
    int lane = 0;
    double s = 0;
    double z = 0;
    double heading = 0;
    double outside = 0;  ///< How far the query is from the lane's edge; negative on the lane.
};

/// What a rollout needs of a road: one-way lanes (see ways.h), and a fast look-up. Safe to share between
/// threads.
class RoadMap {
public:
    explicit RoadMap(LaneGraph graph);

    const LaneGraph& graph() const { return graph_; }
    const GraphLane& lane(int index) const { return graph_.lanes[index]; }
    /// The line to drive on a lane.
    const Polyline& line(int index) const { return lines_[index]; }

    /// The lane that the actor is on, or else one whose edge is within `kernels::road_reach`.
    std::optional<LanePlace> lane_under(const ActorState& state, LaneTypes types = any_lane) const;
    std::vector<std::optional<LanePlace>> lanes_under(std::span<const ActorState> states,
                                                      kernels::Backend backend = kernels::Backend::cpu) const;
    /// The lane in reach that agrees best with both the position and the heading.
    std::optional<LanePlace> lane_along(const ActorState& state, LaneTypes types) const;

    /// Whether the actor's centre is on a lane for vehicles, or between those of a junction.
    bool on_carriageway(const ActorState& state) const;
    /// Whether the actor is heading out past a place where the road stops.
    bool past_edge(const ActorState& state) const;

private:
    struct SegmentSource {
        int lane = 0;
        double s = 0;
    };

    std::optional<LanePlace> find(const kernels::RoadQuery& query) const;
    std::optional<LanePlace> place_of(const kernels::RoadHit& hit) const;

    LaneGraph graph_;
    std::vector<Polyline> lines_;
    kernels::RoadGrid grid_;
    std::vector<SegmentSource> sources_;  ///< One for each segment of the grid.
};

/// Keeps the last map that it made, so that editing a scenario does not derive its road again.
std::shared_ptr<const RoadMap> road_map_of(const RoadNetwork& road);

}  // namespace nearmiss
