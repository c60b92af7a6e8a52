#include "runtime/app/simulate.h"

namespace nearmiss {

Scenario simulate(PluginHost& /*host*/, Scenario scenario, const SimulateOptions& options,
                  const Progress& /*progress*/) {
    if (options.seconds != 0) throw Error("there is no traffic model yet");
    std::erase_if(scenario.rollouts, [](const Rollout& rollout) { return !rollout.recorded; });
    scenario.rollouts.push_back(current_rollout({.actors = scenario.actors}));
    return scenario;
}

}  // namespace nearmiss
