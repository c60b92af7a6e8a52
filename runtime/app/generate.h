#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "runtime/app/simulate.h"

namespace nearmiss {

struct GenerateOptions {
    std::string prompt;
    /// Its road, signal programs, conditions, source and locked actors, with their notes, are kept.
    std::optional<Scenario> map;
    std::string generator = "scenario-control";
    SimulateOptions rollout;  ///< Its seed and device serve the scene too.
};

/// A new scenario with its rollout.
Scenario generate(PluginHost& host, const GenerateOptions& options, const Progress& progress = {});

}  // namespace nearmiss
