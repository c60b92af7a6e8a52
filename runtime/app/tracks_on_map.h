#pragma once

#include "runtime/app/read_options.h"

namespace nearmiss {

/// Opens a file as `open_scenario` does. GPS tracks without a map of their own that pass over the
/// geo-referenced road of `shown` get that road, its lights and what plugins keep with it.
Scenario open_over(PluginHost& host, const std::filesystem::path& file, const ReadOptions& options,
                   const Scenario& shown);

}  // namespace nearmiss
