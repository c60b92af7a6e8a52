#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "kernels/road_lookup.h"
#include "runtime/geometry/line_view.h"
#include "runtime/road/road.h"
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

/// A successor of a lane. All but `lane` are known only where there are several.
struct Branch {
    int lane = 0;
    double turn = 0;  ///< Either way, over its first `length` metres.
    double length = 1;
    bool leads_back = false;  ///< As on a roundabout.
};

struct LaneStop {
    double s = 0;
    Control control = Control::none;
    std::uint64_t signal = 0;  ///< The `stable_hash` of its id.
};

/// A `GraphLane` as a rollout reads it.
struct LaneView {
    LaneType type = LaneType::driving;
    bool in_junction = false;
    bool has_predecessor = false;
    std::optional<int> left;
    std::optional<int> right;
    std::optional<double> speed_limit;
    std::optional<LaneStop> stop;
    LineView centre;
    LineView line;  ///< To drive on.
    std::span<const double> width;
    std::span<const Branch> branches;
};

/// Where on a lane a segment of the grid starts.
struct SegmentSource {
    int lane = 0;
    double s = 0;
    double heading = 0;
};

/// The queries of a `RoadMap`, on arrays that are kept elsewhere, such as on a GPU.
struct RoadView {
    std::span<const LaneView> lanes;
    DrivingSide side = DrivingSide::right;
    kernels::RoadGridView grid;
    std::span<const SegmentSource> sources;

    /// The lane that the actor is on, or else one whose edge is within `kernels::road_reach`.
    NEARMISS_PORTABLE std::optional<LanePlace> lane_under(const ActorState& state,
                                                          LaneTypes types = any_lane) const {
        return find({state.position.x, state.position.y, state.z, types});
    }

    /// The lane in reach that agrees best with both the position and the heading.
    NEARMISS_PORTABLE std::optional<LanePlace> lane_along(const ActorState& state, LaneTypes types) const {
        // A lane at a right angle to an actor counts as this many metres farther off.
        constexpr double heading_weight = 7;
        const Vec2 heading = heading_weight * direction_of(state.heading);
        return find({state.position.x, state.position.y, state.z, types, heading.x, heading.y});
    }

    /// Whether the actor's centre is on a lane for vehicles, or between those of a junction.
    NEARMISS_PORTABLE bool on_carriageway(const ActorState& state) const {
        constexpr double junction_tolerance = 1.5;
        const auto place = lane_under(state, carriageway);
        if (!place) return false;
        if (place->outside <= edge_tolerance) return true;
        const auto pavement = lane_under(state, only(LaneType::sidewalk));
        return lanes[place->lane].in_junction && place->outside <= junction_tolerance &&
               !(pavement && pavement->outside <= 0);
    }

    /// Whether the actor is heading out past a place where the road stops.
    NEARMISS_PORTABLE bool past_edge(const ActorState& state) const {
        return past_edge(state, lane_under(state));
    }

    NEARMISS_PORTABLE bool past_edge(const ActorState& state, const std::optional<LanePlace>& under) const {
        if (!under) return false;
        const LaneView& nearest = lanes[under->lane];
        const bool at_end = nearest.branches.empty() && under->s > nearest.centre.length() - 1e-3;
        const bool at_start = !nearest.has_predecessor && under->s < 1e-3;
        if (!at_end && !at_start) return false;
        const Vec2 forward = direction_of(under->heading);
        const double beyond = dot(state.position - nearest.centre.point_at(under->s), forward);
        const double travel = state.speed * dot(direction_of(state.heading), forward);
        if (!(beyond > 0 ? at_end : at_start) || beyond * travel <= 0 || std::abs(beyond) < edge_tolerance)
            return false;

        // Lanes that are not linked may still carry on: the road stops only where nothing lies ahead.
        ActorState ahead = state;
        ahead.position = state.position + std::copysign(2 * kernels::road_reach, beyond) * forward;
        const auto onward = lane_under(ahead);
        return !onward || onward->outside > edge_tolerance;
    }

private:
    /// Covers the seams between lanes.
    static constexpr double edge_tolerance = 0.1;

    NEARMISS_PORTABLE std::optional<LanePlace> find(const kernels::RoadQuery& query) const {
        const kernels::RoadHit hit = kernels::find_road(grid, query);
        if (hit.segment < 0) return {};
        const kernels::RoadSegment& segment = grid.segments[hit.segment];
        const SegmentSource& source = sources[hit.segment];
        return LanePlace{source.lane, source.s + hit.along, segment.z + hit.along * segment.slope,
                         source.heading, hit.outside};
    }
};

}  // namespace nearmiss
