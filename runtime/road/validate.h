#pragma once

#include "runtime/road/road.h"

namespace nearmiss {

/// Throws an `Error` that names the road if the network breaks a limit, or a rule that the rest of the
/// program relies on. A link to a road or lane that does not exist is allowed, and leads nowhere.
void validate(const RoadNetwork& network);

}  // namespace nearmiss
