#pragma once

#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"

namespace nearmiss {

/// Times `simulate` on the recipe's map, with cars crowded around one junction: once cold, and then after
/// each of a series of edits to the ego's sketch.
Json benchmark_rollout(PluginHost& host, const Job& job, const Progress& progress);

}  // namespace nearmiss
