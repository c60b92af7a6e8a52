#pragma once

#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::bench {

/// The recipe's "map" with as many cars as its "actors": those nearest to the first junction, of all that
/// would fill the lanes outside the junctions. The nearest is the ego.
Scenario crowded_scenario(PluginHost& host, const Job& job);

}  // namespace nearmiss::bench
