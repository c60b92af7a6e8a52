#pragma once

#include <cstdint>
#include <string>

#include "runtime/core/progress.h"
#include "runtime/extension/simulate_options.h"
#include "runtime/plugin/host.h"
#include "runtime/scenario/planner_key.h"
#include "runtime/scenario/scenario.h"
#include "runtime/sim/closest.h"

namespace nearmiss {

class LastRollout;

/// One rollout of several on a road.
struct Trial {
    std::vector<Actor> actors;
    std::uint64_t seed = default_seed;
    Rollout rollout;
    std::string failure;             ///< Of its planner. The rollout then means nothing.
    std::optional<Closest> closest;  ///< If it ran on the GPU.
    std::optional<Story> story;      ///< Unset plays the scenario's.
};

/// The length, seed, backbone and planner of the scenario's rollout. Without one, the defaults. A planner's
/// command is never saved.
SimulateOptions options_of(const Rollout& rollout);

/// Gives each its rollout, in one batch, with the road and the lights of `scenario`. Nothing is checked.
/// With `last`, and without a planner, only what differs from the last batch is computed.
void roll_out(PluginHost& host, const Scenario& scenario, std::span<Trial> trials,
              const SimulateOptions& options, const Progress& progress = {}, LastRollout* last = nullptr);

/// Restarts every actor from its first frame, and plays the story. The new rollout comes last and replaces
/// the simulated ones; recorded ones stay. With 0 seconds it is the first frame alone, and no model loads.
Scenario simulate(PluginHost& host, Scenario scenario, const SimulateOptions& options,
                  const Progress& progress = {}, LastRollout* last = nullptr);

}  // namespace nearmiss
