#pragma once

#include "runtime/core/json.h"
#include "runtime/road/lane_graph.h"

namespace nearmiss::argoverse2 {

/// From the content of a log_map_archive file.
LaneGraph lanes_in(const Json& map);

}  // namespace nearmiss::argoverse2
