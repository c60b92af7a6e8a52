#pragma once

#include <string>
#include <vector>

#include "runtime/core/device.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// A behaviour that an actor could be given.
struct Offer {
    std::string key;  ///< For the command line: "other-1", "lane-left-hard-stop".
    Behaviour behaviour;
    std::string misfit;  ///< Why it does not suit the actor's place or speed; empty if it does.
};

struct Offers {
    std::vector<Offer> alternatives;  ///< Up to four, each different, and all fit.
    std::vector<Offer> library;       ///< Of each rare behaviour, the example that fits best.
    Offer sampled;                    ///< One that no log holds.
};

class BehaviourSource {
public:
    static constexpr std::string_view point = "behaviour source";

    virtual ~BehaviourSource() = default;

    /// For the actor as it is in `frame` of the scenario's last rollout, which shows what would happen
    /// otherwise. May be called from any thread.
    virtual Offers offers(const Scenario& scenario, const Actor& actor, int frame, std::uint64_t seed) = 0;
};

}  // namespace nearmiss
