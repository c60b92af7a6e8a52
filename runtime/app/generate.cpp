#include "runtime/app/generate.h"

#include "runtime/extension/scene_generator.h"

namespace nearmiss {
namespace {

void keep_map(Scenario& scenario, const Scenario& map) {
    if (!map.signals.empty()) scenario.signals = map.signals;
    scenario.account.source = map.account.source;
    scenario.conditions = map.conditions;
}

}  // namespace

Scenario generate(PluginHost& host, const GenerateOptions& options, const Progress& progress) {
    const bool blank = options.prompt.find_first_not_of(" \t\r\n") == std::string::npos;
    if (blank && !options.map)
        throw Error("the prompt is empty; describe a scene, such as \"busy crossroads\"");
    if (options.map && options.map->road.roads.empty()) throw Error("the map has no roads");
    const SimulateOptions& rollout = options.rollout;
    if (!(rollout.seconds >= 0 && rollout.seconds <= max_seconds)) {
        throw Error("a rollout lasts between 0 and {} s, not {}", max_seconds, rollout.seconds);
    }

    SceneRequest request{.prompt = blank ? "" : options.prompt,
                         .seconds = rollout.seconds,
                         .seed = rollout.seed,
                         .device = rollout.device};
    if (options.map) {
        request.map = options.map->road;
        std::ranges::copy_if(options.map->actors, std::back_inserter(request.kept), &Actor::locked);
    }
    Scenario scenario = host.get<SceneGenerator>(options.generator).generate(request, progress);
    if (options.map) keep_map(scenario, *options.map);
    return simulate(host, std::move(scenario), rollout, progress);
}

}  // namespace nearmiss
