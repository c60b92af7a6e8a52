#pragma once

#include <string>
#include <vector>

#include "runtime/road/lane_graph.h"
#include "runtime/scenario/actor.h"

// Small roads and actors for rollouts.

namespace nearmiss::testing {

inline constexpr double lane_width = 3.5;

/// A level lane through the points, with a point at about every metre.
int add_lane(LaneGraph& graph, const std::vector<Vec2>& points, LaneType type = LaneType::driving);

/// Lanes along +x from the origin. Lane i lies at y = i * `lane_width`.
LaneGraph straight_road(int lanes, double length);

/// Four arms of 150 m around the origin, with one lane each way and every turn. Lane 2i comes in on arm i,
/// which lies at the heading i * 90°, and has a stop line with the signal "i" unless `control` is none.
LaneGraph crossroads(Control control);

/// The arms of `crossroads`, giving way to a ring.
LaneGraph roundabout();

const GraphLane& lane_nearest(const LaneGraph& graph, Vec2 point);

Actor actor_at(std::string id, Pose pose, double speed, ActorType type = ActorType::car);

}  // namespace nearmiss::testing
