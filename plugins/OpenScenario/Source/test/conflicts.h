#pragma once

#include <map>

#include "runtime/scenario/scenario.h"

namespace nearmiss::openscenario {

struct Approach {
    int frame = 0;
    double clearance = 0;
};

/// The first frame of the least clearance, which is infinite for tracks that share no frame.
Approach nearest_approach(const Track& a, const Size& a_size, const Track& b, const Size& b_size);

/// How an actor meets an ego that does not react to it.
struct Conflict : Approach {
    /// The rollout's until the moment from which holding its speed brings it nearest to the actor.
    Track ego;
    bool crosses = false;  ///< Their paths meet at an angle.
};

/// For each actor that the scenario is about: those of the request, those that are directed, and the one that
/// is most critical for the ego. Throws an `Error` if there is no ego from the first frame on.
std::map<std::string, Conflict> conflicts_of(const Scenario& scenario, const Rollout& rollout);

}  // namespace nearmiss::openscenario
