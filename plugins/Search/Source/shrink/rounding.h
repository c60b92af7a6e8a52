#pragma once

#include "plugins/Search/Source/shrink/reduction.h"

namespace nearmiss::search {

/// Rounds the parameters, the numbers in events and the actors' starts, each in the unit that users see. The
/// criteria and the ego's size stay as they are. Returns how many numbers changed.
int round_numbers(Reduction& reduction);

}  // namespace nearmiss::search
