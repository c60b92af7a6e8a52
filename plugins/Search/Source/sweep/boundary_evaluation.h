#pragma once

#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"

namespace nearmiss::search {

/// `nearmiss eval boundary`: holds what `--boundary` estimates against whole grids.
Json evaluate_boundary(PluginHost& host, const Job& job, const Progress& progress);

}  // namespace nearmiss::search
