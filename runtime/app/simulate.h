#pragma once

#include <cstdint>
#include <string>

#include "runtime/core/device.h"
#include "runtime/core/progress.h"
#include "runtime/core/random.h"
#include "runtime/plugin/host.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

struct SimulateOptions {
    double seconds = 10;
    std::uint64_t seed = default_seed;
    std::string backbone = "smart";  ///< The name of a `Driver`.
    Device device = Device::automatic;
    std::string planner;  ///< The name of the `Planner` that drives the ego. Empty leaves it to its direction
                          ///< and the backbone.
    std::string planner_command;
};

/// Under this key, a rollout's account names its planner among its models.
inline const std::string planner_key = "planner";

/// One rollout of several on a road.
struct Trial {
    std::vector<Actor> actors;
    std::uint64_t seed = default_seed;
    Rollout rollout;
    std::string failure;  ///< Of its planner. The rollout then means nothing.
};

/// Gives each its rollout, in one batch, with the road and the lights of `scenario`. Nothing is checked.
void roll_out(PluginHost& host, const Scenario& scenario, std::span<Trial> trials,
              const SimulateOptions& options, const Progress& progress = {});

/// Restarts every actor from its first frame, under its direction. The new rollout comes last and replaces
/// the simulated ones; recorded ones stay. With 0 seconds it is the first frame alone, and no model loads.
Scenario simulate(PluginHost& host, Scenario scenario, const SimulateOptions& options,
                  const Progress& progress = {});

}  // namespace nearmiss
