#include "plugins/Search/Source/search/evaluation.h"

#include <chrono>
#include <set>

#include "plugins/Search/Source/search/judging.h"
#include "plugins/Search/Source/search/searcher.h"
#include "runtime/app/generate.h"
#include "runtime/extension/explorer.h"

namespace nearmiss::search {
namespace {

struct Searched {
    std::vector<Find> best;
    int rollouts = 0;
};

Searched searched(PluginHost& host, const Scenario& scene, const std::string& goal,
                  const SimulateOptions& options, int attempts, const Progress& progress) {
    Searched result;
    std::optional<Searcher> searcher;
    try {
        searcher.emplace(host, scene, goal, options, progress);
    } catch (const Error&) {
        return result;
    }
    std::vector<Find> finds;
    work_on(
        searcher->attempts(attempts),
        [&](int, const Json& found) {
            result.rollouts += finds.emplace_back(nlohmann::json(found).get<Find>()).rollouts;
        },
        progress);
    result.best = searcher->best_of(finds, attempts);
    return result;
}

/// Whom the ego hits, in each rollout with an avoidable contact.
std::vector<std::string> failures_by_seeds(PluginHost& host, const Scenario& scene,
                                           const SimulateOptions& options, int rollouts,
                                           const Progress& progress) {
    constexpr int lead_frames = 30;
    const auto fails = [&](int index, const Progress& own) {
        Trial trial{scene.actors, options.seed + index};
        roll_out(host, scene, {&trial, 1}, options, own);
        const Outcome outcome = outcome_of(scene, trial.rollout);
        const bool is_failure =
            outcome.is_contact() && is_avoidable(host, scene, trial.rollout, outcome.other,
                                                 std::max(outcome.frame - lead_frames, 0), options);
        return Json(is_failure ? outcome.other : "");
    };
    std::vector<std::string> failures;
    work_on(
        {"", rollouts, fails},
        [&](int, const Json& other) {
            if (!other.get<std::string>().empty()) failures.push_back(other);
        },
        progress);
    return failures;
}

}  // namespace

Json evaluate(PluginHost& host, const Job& job, const Progress& progress) {
    const auto prompts = job.recipe.at("prompts").get<std::vector<std::string>>();
    const Progress quiet{.stop = progress.stop};
    const SimulateOptions model{.seed = job.seed, .device = job.device},
        acc{.seed = job.seed, .device = job.device, .planner = "acc"};
    Json rows = Json::array();
    for (const std::string& prompt : prompts) {
        progress.report("Searching", static_cast<double>(rows.size()) / static_cast<double>(prompts.size()));
        const Scenario scene = generate(host, {.prompt = prompt, .rollout = model}, quiet);
        const auto start = std::chrono::steady_clock::now();
        const Searched misses = searched(host, scene, "near-miss", model, Exploration().attempts, quiet);
        const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
        const Searched crashes =
            searched(host, scene, "collision", acc, job.recipe.at("collision_attempts"), quiet);
        std::set<std::string> hit;
        for (const Find& find : crashes.best) {
            if (find.is_avoidable) hit.insert(find.outcome.other);
        }
        const std::vector<std::string> by_seeds =
            failures_by_seeds(host, scene, acc, crashes.rollouts, quiet);
        rows.push_back({{"scene", prompt},
                        {"actors", scene.actors.size()},
                        {"near misses", misses.best.size()},
                        {"seconds", std::lround(seconds.count())},
                        {"ACC rollouts", crashes.rollouts},
                        {"actors hit by search", hit.size()},
                        {"by seeds", std::set(by_seeds.begin(), by_seeds.end()).size()},
                        {"seeds that fail", by_seeds.size()}});
    }
    return {{"scenes", rows}};
}

}  // namespace nearmiss::search
