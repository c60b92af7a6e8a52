#pragma once

#include <optional>

#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss {

/// What becomes of an exact manoeuvre that needs more than a wet or icy road gives: the actor aims for the
/// same speeds and the same path, within the friction circle. Nothing if `planned` can be driven as it is.
std::optional<Track> limited_by_grip(const RoadMap& map, const Actor& actor, const Track& planned,
                                     double grip);

}  // namespace nearmiss
