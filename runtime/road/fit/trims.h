#pragma once

#include "runtime/road/fit/carriageway.h"

namespace nearmiss::fit {

/// Where roads meet with no junction lanes between them, each has to fall back to make room for connectors:
/// a little, or as far as it overlaps a road that it splits from or merges with.
Trim trim_of(const LaneGraph& graph, const Chain& chain);

}  // namespace nearmiss::fit
