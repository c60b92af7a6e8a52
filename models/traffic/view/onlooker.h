#pragma once

#include "models/traffic/view/observation.h"
#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {

/// One actor's row in a frame of some tracks, with nobody's route known: all are taken to go straight on.
Observations onlookers_view(const RoadMap& map, std::span<const Actor> actors, std::span<const Track> tracks,
                            std::span<const SignalProgram> signals, std::string_view id, int frame);

}  // namespace nearmiss::traffic
