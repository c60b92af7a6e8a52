#pragma once

#include <set>

#include "runtime/lanes/road_map.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::scene {

/// Removes those of the background that would come between the staged actors, or be run into by them, unless
/// they are locked or among `kept`. The ego is the first of `staged`, whose tracks are in `rollout`.
void clear_the_way(std::vector<Actor>& background, std::span<const Actor> staged, const Rollout& rollout,
                   const RoadMap& map, const std::set<std::string>& kept = {});

}  // namespace nearmiss::scene
