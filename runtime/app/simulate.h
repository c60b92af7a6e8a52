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
};

/// Restarts every actor from its first frame, under its direction. The new rollout comes last and replaces
/// the simulated ones; recorded ones stay. With 0 seconds it is the first frame alone, and no model loads.
Scenario simulate(PluginHost& host, Scenario scenario, const SimulateOptions& options,
                  const Progress& progress = {});

}  // namespace nearmiss
