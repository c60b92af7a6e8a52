#include <fmt/ranges.h>

#include "models/scene/data/captions.h"
#include "plugins/ScenarioControl/Source/evaluation/evaluation.h"
#include "plugins/ScenarioControl/Source/generate_scene.h"
#include "plugins/ScenarioControl/Source/scene_account.h"
#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/core/locations.h"
#include "runtime/lanes/road_map.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/request/request_checks.h"

namespace nearmiss::scene {
namespace {

using Misses = std::vector<std::string>;

void add_unmet(const std::vector<Check>& checks, Misses& misses) {
    for (const Check& check : checks) {
        if (!check.met)
            misses.push_back(fmt::format("{}: {}, not {}", check.subject, check.measured, check.asked));
    }
}

/// The label's parts are played by those of the scenario that have the same type, in order.
Misses misses_of(Request label, const Scenario& scenario) {
    Misses misses;
    std::vector<Part> played = scenario.request->parts;
    for (Part& part : label.parts) {
        const auto same = std::ranges::find(played, type_of(part.kind()),
                                            [](const Part& each) { return type_of(each.kind()); });
        if (same == played.end() || same->actors.empty()) {
            misses.push_back(fmt::format("no {}", name_of(part.kind())));
            continue;
        }
        part.actors = same->actors;
        played.erase(same);
    }
    for (const Key key :
         {Key::crest, Key::cycle_lane, Key::zebra, Key::weather, Key::daylight, Key::surface}) {
        if (label.scene.has(key) && label.scene.number(key) != scenario.request->scene.number(key))
            misses.emplace_back(slot_of(key).name);
    }
    const Rollout& rollout = scenario.rollouts.back();
    add_unmet(checks_of(label, scenario, rollout), misses);
    for (const Finding& finding : accidents_of(*road_map_of(scenario.road), scenario.actors, rollout)) {
        if (finding.kind == FindingKind::contact && finding.frame == 0)
            misses.push_back(describe(finding) + " at the start");
    }
    return misses;
}

struct Tally {
    std::string name;
    int prompts = 0;
    Json misses = Json::array();

    /// An error is a miss too.
    void count(const std::string& prompt, const std::function<Misses()>& judge) {
        Misses found;
        try {
            found = judge();
        } catch (const Error& error) {
            found = {error.what()};
        }
        ++prompts;
        if (!found.empty())
            misses.push_back(fmt::format("{} {} | {}", prompts, prompt, fmt::join(found, "; ")));
    }
};

}  // namespace

void require_shipped_weights(const Job& job) {
    if (std::filesystem::weakly_canonical(job.weights) != std::filesystem::weakly_canonical(weights_folder()))
        throw Error("this measures the product as it runs; name other weights with NEARMISS_WEIGHTS");
}

Json evaluate_prompts(PluginHost& host, const Job& job, const Progress& progress) {
    require_shipped_weights(job);
    const SceneModel model(job.weights, job.device, progress);
    const std::filesystem::path keep = job.recipe.at("keep").get<std::string>();
    const SimulateOptions rollout{.seed = job.seed, .device = job.device};
    const Progress quiet{.stop = progress.stop};
    Tally events{"events"}, labelled{"events, from their labels"}, layouts{"layouts"};

    const std::vector<std::string> lines = request::lines_of(job.recipe.at("events"));
    for (const std::string& line : lines) {
        progress.report("Evaluating events",
                        static_cast<double>(&line - lines.data()) / static_cast<double>(lines.size()));
        const request::Marked marked = request::marked(request::example_in(line));
        const Request label = request_of(model, request::reading_of(marked));
        const auto judge = [&](Tally& tally, const std::optional<Request>& fields) {
            tally.count(marked.text, [&] {
                const Scenario scenario =
                    generate(host, {.prompt = marked.text, .fields = fields, .rollout = rollout}, quiet);
                if (!keep.empty())
                    save_scenario(host, scenario, keep / fmt::format("{:03}.nearmiss", tally.prompts + 1));
                return misses_of(label, scenario);
            });
        };
        if (job.recipe.at("from_labels")) judge(labelled, label);
        if (job.recipe.at("from_words")) judge(events, std::nullopt);
    }
    const auto name = job.recipe.at("layouts").get<std::string>();
    for (const auto& [prompt, label] :
         name.empty() ? std::vector<Caption>() : read_captions(resource_folder() / name)) {
        progress.report("Evaluating layouts", 0);
        layouts.count(prompt, [&] {
            const Scenario scenario = generate(
                host, {.prompt = prompt, .rollout = {.seconds = 0, .seed = job.seed, .device = job.device}},
                quiet);
            Misses misses;
            add_unmet(checks_of(label, measured(lane_graph_of(scenario.road), scenario.actors)), misses);
            return misses;
        });
    }
    Json result{{"prompts", Json::array()}};
    for (const Tally* tally : {&events, &labelled, &layouts}) {
        if (tally->prompts == 0) continue;
        result["prompts"].push_back({{"set", tally->name},
                                     {"prompts", tally->prompts},
                                     {"hold", tally->prompts - tally->misses.size()}});
        if (job.recipe.at("list_misses")) result["misses of " + tally->name] = tally->misses;
    }
    return result;
}

}  // namespace nearmiss::scene
