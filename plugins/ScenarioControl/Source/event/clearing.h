#pragma once

#include "runtime/lanes/road_map.h"
#include "runtime/scenario/actor.h"
#include "runtime/scenario/story/story.h"

namespace nearmiss::scene {

/// Removes those of the background that would come between the staged actors, or be run into by them.
void clear_the_way(std::vector<Actor>& background, std::span<const Actor> staged, const Story& story,
                   const RoadMap& map);

}  // namespace nearmiss::scene
