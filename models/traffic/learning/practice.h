#pragma once

#include "models/traffic/learning/library.h"
#include "models/traffic/policy.h"
#include "runtime/core/random.h"

namespace nearmiss::traffic {

/// Rolls out a few scenes of the library under `policy`, with most actors given a made-up direction, and
/// hands what they see, with labels, to `keep`. So an adapter learns on the states that its own errors lead
/// to.
void practise(Modality modality, const Library& library, const Policy& policy,
              const std::function<void(const Observations&)>& keep, Random& random);

}  // namespace nearmiss::traffic
