#include "runtime/app/generate.h"

#include <set>

#include "runtime/core/phrase.h"
#include "runtime/extension/scene_generator.h"
#include "runtime/metrics/findings.h"
#include "runtime/sim/road_map.h"

namespace nearmiss {
namespace {

void keep_map(Scenario& scenario, const Scenario& map) {
    if (!map.signals.empty()) scenario.signals = map.signals;
    scenario.account.source = map.account.source;
    scenario.conditions = map.conditions;
    std::ranges::copy_if(map.notes, std::back_inserter(scenario.notes), [&](const Note& note) {
        return std::ranges::any_of(
            map.actors, [&](const Actor& actor) { return actor.locked && actor.id == note.actor; });
    });
}

/// The generated actors, other than the ego, that touch a locked one during the rollout.
std::set<std::string> in_the_way_of_locked(const Scenario& scenario) {
    std::set<std::string> ids;
    if (std::ranges::none_of(scenario.actors, &Actor::locked)) return ids;
    for (const Finding& finding :
         accidents_of(*road_map_of(scenario.road), scenario.actors, scenario.rollouts.back())) {
        if (finding.kind != FindingKind::contact) continue;
        const bool first_locked = scenario.actor(finding.actor).locked;
        if (first_locked != scenario.actor(finding.other).locked)
            ids.insert(first_locked ? finding.other : finding.actor);
    }
    ids.erase(std::string(ego_id));
    return ids;
}

/// A locked actor may follow a path or appear late, so only a rollout shows the room that it needs.
Scenario simulate_around_locked(PluginHost& host, Scenario scenario, const SimulateOptions& options,
                                const Progress& progress) {
    constexpr int most_rounds = 6;
    std::size_t left_out = 0;
    for (int round = 1;; ++round) {
        scenario = simulate(host, std::move(scenario), options, progress);
        const std::set<std::string> ids = in_the_way_of_locked(scenario);
        if (ids.empty() || round == most_rounds) break;
        left_out +=
            std::erase_if(scenario.actors, [&](const Actor& actor) { return ids.contains(actor.id); });
    }
    if (left_out > 0) {
        scenario.account.assumed.push_back(fmt::format(
            phrase("{} generated actor(s) were then left out, to make room for the locked ones."), left_out));
    }
    return scenario;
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
    return simulate_around_locked(host, std::move(scenario), rollout, progress);
}

}  // namespace nearmiss
