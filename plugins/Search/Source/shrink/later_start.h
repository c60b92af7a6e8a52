#pragma once

#include "plugins/Search/Source/shrink/reduction.h"

namespace nearmiss::search {

/// Begins the scenario as late as it can, in whole seconds, with everybody as they then were. Returns the
/// seconds that were cut off.
int start_later(Reduction& reduction);

}  // namespace nearmiss::search
