#pragma once

#include "runtime/plugin/host.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::bench {

/// What SUMO says of itself, with as many cars on random trips over the scenario's road. Throws an `Error` if
/// it is not installed or fails.
double sumo_steps_per_second(PluginHost& host, const Scenario& scenario);

}  // namespace nearmiss::bench
