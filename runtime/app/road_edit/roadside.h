#pragma once

#include "runtime/app/road_edit/lane_follower.h"

namespace nearmiss::road_edit {

/// Moves the scenery that stands beside a changed road with it. What a road now runs into is cut or removed,
/// and the ids of what was more than dressing are returned.
std::vector<std::string> move_scenery(std::vector<SceneryObject>& scenery, const Result& result,
                                      const LaneFollower& follower);

}  // namespace nearmiss::road_edit
