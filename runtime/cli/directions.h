#pragma once

#include "runtime/app/directing.h"
#include "runtime/cli/arguments.h"

namespace nearmiss::cli {

/// Applies `--start`, `--sketch`, `--say`, `--borrow` and `--behave`. Returns warnings of behaviours that do
/// not fit.
std::vector<std::string> direct_actors(PluginHost& host, Scenario& scenario, const Arguments& arguments,
                                       const SimulateOptions& options);

/// The direction that an option without `@` means for the actor: its last, with the start that `--start`
/// gives.
DirectionTarget target_for(const Scenario& scenario, const Arguments& arguments, const std::string& id);

}  // namespace nearmiss::cli
