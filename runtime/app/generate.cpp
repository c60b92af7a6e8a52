#include "runtime/app/generate.h"

#include <set>

#include "runtime/core/phrase.h"
#include "runtime/extension/scene_generator.h"
#include "runtime/metrics/findings.h"
#include "runtime/sim/road_map.h"

namespace nearmiss {
namespace {

/// Its place and its path are given, so the others have to make room.
bool is_fixed(const Scenario& scenario, const Actor& actor) {
    const auto plays = [&](const Part& part) { return std::ranges::count(part.actors, actor.id) > 0; };
    return actor.locked || actor.is_directed() ||
           (scenario.request && std::ranges::any_of(scenario.request->parts, plays));
}

/// The generated actors, other than the ego, that touch a fixed one during the rollout.
std::set<std::string> in_the_way_of_fixed(const Scenario& scenario) {
    std::set<std::string> ids;
    if (std::ranges::none_of(scenario.actors, std::bind_front(is_fixed, std::cref(scenario)))) return ids;
    for (const Finding& finding :
         accidents_of(*road_map_of(scenario.road), scenario.actors, scenario.rollouts.back())) {
        if (finding.kind != FindingKind::contact) continue;
        const bool first_fixed = is_fixed(scenario, scenario.actor(finding.actor));
        if (first_fixed != is_fixed(scenario, scenario.actor(finding.other)))
            ids.insert(first_fixed ? finding.other : finding.actor);
    }
    ids.erase(std::string(ego_id));
    return ids;
}

/// A fixed actor may follow a path or appear late, so only a rollout shows the room that it needs.
Scenario simulate_around_fixed(PluginHost& host, Scenario scenario, const SimulateOptions& options,
                               const Progress& progress) {
    constexpr int most_rounds = 6;
    std::size_t left_out = 0;
    for (int round = 1;; ++round) {
        scenario = simulate(host, std::move(scenario), options, progress);
        const std::set<std::string> ids = in_the_way_of_fixed(scenario);
        if (ids.empty() || round == most_rounds) break;
        left_out +=
            std::erase_if(scenario.actors, [&](const Actor& actor) { return ids.contains(actor.id); });
    }
    if (left_out > 0) {
        scenario.account.assumed.push_back(
            fmt::format(phrase("{} generated actor(s) were then left out, to make room for those that are "
                               "locked or directed."),
                        left_out));
    }
    return scenario;
}

}  // namespace

Scenario generate(PluginHost& host, const GenerateOptions& options, const Progress& progress) {
    const bool blank = options.prompt.find_first_not_of(" \t\r\n") == std::string::npos;
    if (blank && !options.map && !options.fields)
        throw Error("the prompt is empty; describe a scene, such as \"busy crossroads\"");
    if (options.map && options.map->road.roads.empty()) throw Error("the map has no roads");
    const SimulateOptions& rollout = options.rollout;
    if (!(rollout.seconds >= 0 && rollout.seconds <= max_seconds)) {
        throw Error("a rollout lasts between 0 and {} s, not {}", max_seconds, rollout.seconds);
    }

    if (options.fields) validate(*options.fields);

    const SceneRequest request{.prompt = blank ? "" : options.prompt,
                               .map = options.map ? &*options.map : nullptr,
                               .open = options.open ? &*options.open : nullptr,
                               .fields = options.fields,
                               .seconds = rollout.seconds,
                               .seed = rollout.seed,
                               .device = rollout.device};
    Scenario scenario = host.get<SceneGenerator>(options.generator).generate(request, progress);
    return simulate_around_fixed(host, std::move(scenario), rollout, progress);
}

}  // namespace nearmiss
