#pragma once

#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"

namespace nearmiss::search {

/// `nearmiss eval shrink`: searches generated scenes for collisions, and shrinks each.
Json evaluate_shrinking(PluginHost& host, const Job& job, const Progress& progress);

}  // namespace nearmiss::search
