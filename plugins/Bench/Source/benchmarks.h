#pragma once

#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"

// docs/benchmarks.md says what each measures.

namespace nearmiss::bench {

Json time_rollouts(PluginHost& host, const Job& job, const Progress& progress);
Json time_scaling(PluginHost& host, const Job& job, const Progress& progress);
Json time_scenes(PluginHost& host, const Job& job, const Progress& progress);
Json time_metrics(PluginHost& host, const Job& job, const Progress& progress);
Json time_sight(PluginHost& host, const Job& job, const Progress& progress);
Json time_city(PluginHost& host, const Job& job, const Progress& progress);
Json time_rendering(PluginHost& host, const Job& job, const Progress& progress);
Json time_road_edits(PluginHost& host, const Job& job, const Progress& progress);

}  // namespace nearmiss::bench
