#pragma once

#include <vector>

#include "runtime/sim/planning.h"

namespace nearmiss::planners {

/// The built-in drivers' tracker. Whoever drops out of sight is taken to go on at the same velocity for a
/// short while, so that a pole or a missed detection does not end their braking.
class ObjectMemory {
public:
    /// The road users and the obstacles. Called once in each frame. The result lasts until the next call.
    std::span<const Sighting> others_in(const Situation& situation);

private:
    std::vector<Sighting> others_;
    std::vector<int> last_seen_;  ///< One frame for each.
    double along_ = 0;
};

}  // namespace nearmiss::planners
