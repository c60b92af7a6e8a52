#pragma once

#include "runtime/app/parameters.h"
#include "runtime/cli/arguments.h"

namespace nearmiss::cli {

/// Opens `file` with the options of `--read`. A refusal lists the options that would settle it.
Scenario open_input(PluginHost& host, const std::filesystem::path& file, const Arguments& arguments);

/// What the options `--param` say. Throws an `Error` that names an unknown or a repeated parameter.
std::vector<Assignment> assignments_in(const Arguments& arguments, const Scenario& scenario);

/// The scenario with what `--sensor` and its like set. `open_input` does this itself.
Scenario equipped(Scenario scenario, const Arguments& arguments);

}  // namespace nearmiss::cli
