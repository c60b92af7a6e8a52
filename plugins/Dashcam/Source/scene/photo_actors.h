#pragma once

#include "plugins/ScenarioControl/Source/reading.h"
#include "runtime/road/lane_graph.h"

namespace nearmiss::dashcam {

/// The ego under the camera, and then the seen actors with ids. They stay where they were seen; their lanes
/// say which way they face, whether they are parked, and how fast they are taken to be.
std::vector<Actor> actors_on(const LaneGraph& graph, std::vector<Actor> seen,
                             std::optional<double> ego_speed = {});

/// Gives the seen actors what the prompt says of them, as sentences. Changes nothing and returns false if it
/// speaks of someone who is not seen, or in numbers.
bool direct_seen(Scenario& scenario, const request::Reading& said);

}  // namespace nearmiss::dashcam
