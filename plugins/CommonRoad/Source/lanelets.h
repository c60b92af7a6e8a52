#pragma once

#include "plugins/CommonRoad/Source/values.h"
#include "runtime/road/lane_graph.h"
#include "runtime/scenario/account.h"

namespace nearmiss::commonroad {

/// The lanelets with their links, speed limits and stop lines. Notes in `account` what it leaves out.
LaneGraph read_lanelets(Node root, Account& account);

}  // namespace nearmiss::commonroad
