#pragma once

#include "plugins/Search/Source/outcome.h"
#include "runtime/app/simulate.h"
#include "runtime/metrics/result.h"

namespace nearmiss::search {

/// A scenario whose last rollout is as long as its result needs.
struct Concluded {
    Scenario scenario;
    TestResult result;
    Outcome outcome;
    Criticality ego;
};

/// Judges a scenario that has just been simulated with `options`, and simulates it for longer while that may
/// settle its result.
Concluded concluded(PluginHost& host, Scenario simulated, SimulateOptions options, const Progress& progress);

}  // namespace nearmiss::search
