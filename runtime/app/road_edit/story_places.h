#pragma once

#include "runtime/app/road_edit/lane_follower.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::road_edit {

/// The story of the scenario from before an edit, with its places, paths and lanes as they are after it. A
/// parameter stays one, with the difference added. A place on a stretch that is gone becomes a place in the
/// world.
Story story_after_edit(const Scenario& before, const LaneFollower& follower);

}  // namespace nearmiss::road_edit
