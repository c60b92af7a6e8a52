#pragma once

#include <optional>
#include <span>

#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rollout.h"
#include "runtime/scenario/signal_program.h"

// The first frame in which one track breaks a rule of the road.

namespace nearmiss {

/// Its front crosses a stop line, or swerves round it, while the light is red.
std::optional<int> first_frame_on_red(const RoadMap& map, std::span<const SignalProgram> signals,
                                      const Actor& actor, const Track& track);

/// It starts to move against the lane that it is on, outside junctions, for more than 10 m.
std::optional<int> first_frame_wrong_way(const RoadMap& map, const Track& track);

}  // namespace nearmiss
