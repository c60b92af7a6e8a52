#pragma once

#include <string>
#include <vector>

#include "runtime/core/progress.h"
#include "runtime/extension/simulate_options.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// A scenario that was reduced, and what became of it.
struct Shrunk {
    struct State {
        int actors = 0;
        int events = 0;
        double seconds = 0;
        std::string failure;  ///< As the criterion words it.
    };

    Scenario scenario;  ///< With its failing rollout.
    State before;
    State after;
    std::vector<std::string> changes;   ///< In sentences.
    std::vector<std::string> not_done;  ///< Why it may not be the smallest, or may not fail every time.
    int rollouts = 0;
};

/// The name under which the shipped one is registered.
inline constexpr std::string_view default_shrinker = "shrink";

class Shrinker {
public:
    static constexpr std::string_view point = "shrinker";

    virtual ~Shrinker() = default;
    /// Reduces the scenario to the fewest actors, the shortest time and the roundest numbers that still fail
    /// in the same way. Throws an `Error` if it does not fail under `options`.
    virtual Shrunk shrink(const Scenario& scenario, const SimulateOptions& options,
                          const Progress& progress) const = 0;
};

}  // namespace nearmiss
