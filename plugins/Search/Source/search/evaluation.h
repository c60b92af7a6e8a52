#pragma once

#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"

namespace nearmiss::search {

/// Searches calm scenes for near misses, and for failures of the ACC beside resampling its seeds.
Json evaluate(PluginHost& host, const Job& job, const Progress& progress);

}  // namespace nearmiss::search
