#pragma once

#include "models/traffic/learning/library.h"
#include "models/traffic/policy.h"
#include "runtime/core/random.h"

namespace nearmiss::traffic {

/// Rolls out a few scenes of the library under `policy`, with most actors given a sketch, and returns what
/// those saw. So the adapter learns on the states that its own errors lead to.
Observations practise_sketches(const Library& library, const Policy& policy, Random& random);

}  // namespace nearmiss::traffic
