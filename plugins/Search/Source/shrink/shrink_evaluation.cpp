#include "plugins/Search/Source/shrink/shrink_evaluation.h"

#include "plugins/Search/Source/shrink/removing.h"
#include "plugins/Search/Source/shrink/shrink.h"
#include "runtime/app/generate.h"
#include "runtime/core/files.h"
#include "runtime/extension/explorer.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::search {
namespace {

constexpr int few_actors = 3;

/// What `nearmiss search --for collision` writes for the scene. Empty if it finds nothing.
std::vector<Scenario> failures_in(PluginHost& host, const Scenario& scene, Exploration order,
                                  const Progress& progress) {
    const TemporaryFolder folder;
    order.folder = folder.path();
    std::vector<Scenario> failures;
    try {
        const Json found = host.get<Explorer>("search").explore(scene, order, progress);
        for (const Json& row : found.at("results"))
            failures.push_back(read_scenario_file(row.at("file").get<std::string>()));
    } catch (const Error&) {
        return {};
    }
    return failures;
}

/// The baseline: whether it fails in the same way when all but the two in the failure are simply deleted.
bool survives_deleting(PluginHost& host, const Scenario& scenario, const SimulateOptions& options,
                       const Progress& progress) {
    Reduction reduction(host, scenario, options, progress);
    const Failure failure = reduction.current().failure;
    std::set<std::string> others;
    for (const Actor& actor : scenario.actors) {
        if (actor.id != ego_id && actor.id != failure.other) others.insert(actor.id);
    }
    return reduction.attempt([&](Scenario& changed) { remove_actors(changed, others); });
}

}  // namespace

Json evaluate_shrinking(PluginHost& host, const Job& job, const Progress& progress) {
    const auto prompts = job.recipe.at("prompts").get<std::vector<std::string>>();
    const std::size_t wanted = job.recipe.at("failures");
    const Progress quiet{.stop = progress.stop};
    Json rows = Json::array();
    int few = 0, by_deleting = 0;
    // Each prompt is used twice at most, with another seed.
    for (std::size_t scene = 0; rows.size() < wanted && scene < 2 * prompts.size(); ++scene) {
        progress.report("Searching", static_cast<double>(rows.size()) / static_cast<double>(wanted));
        const std::string& prompt = prompts[scene % prompts.size()];
        SimulateOptions options{.seed = job.seed + scene / prompts.size(), .device = job.device};
        const Scenario calm = generate(host, {.prompt = prompt, .rollout = options}, quiet);
        options.planner = job.recipe.at("driver");
        const Exploration order{.rollout = options,
                                .count = job.recipe.at("failures_per_scene"),
                                .goal = "collision",
                                .attempts = job.recipe.at("attempts")};
        for (const Scenario& found : failures_in(host, calm, order, quiet)) {
            if (rows.size() == wanted) break;
            SimulateOptions own = options_of(found.rollouts.back());
            own.device = job.device;
            const Shrunk shrunk = GreedyShrinker(host).shrink(found, own, quiet);
            few += shrunk.after.actors <= few_actors;
            by_deleting += survives_deleting(host, found, own, quiet);
            write_file(job.work / fmt::format("shrink/{:02}-found.nearmiss", rows.size()),
                       encode_scenario(found));
            write_file(job.work / fmt::format("shrink/{:02}-shrunk.nearmiss", rows.size()),
                       encode_scenario(shrunk.scenario));
            rows.push_back({{"scene", prompt},
                            {"actors", shrunk.before.actors},
                            {"actors after", shrunk.after.actors},
                            {"seconds", shrunk.before.seconds},
                            {"seconds after", shrunk.after.seconds},
                            {"rollouts", shrunk.rollouts}});
        }
    }
    return {{"failures", rows},
            {"found", rows.size()},
            {"with three actors or fewer", few},
            {"by deleting all bystanders at once", by_deleting}};
}

}  // namespace nearmiss::search
