#include "plugins/Search/Source/search/search.h"

#include "plugins/Search/Source/search/searcher.h"
#include "plugins/Search/Source/work/journal.h"
#include "runtime/core/files.h"
#include "runtime/metrics/result.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::search {
namespace {

/// Writes STEM-1.nearmiss, or takes the next number if that file holds something else: it may have been
/// reviewed.
std::filesystem::path save_numbered(const Scenario& scenario, const std::filesystem::path& stem) {
    const std::string bytes = encode_scenario(scenario);
    for (int number = 1;; ++number) {
        std::filesystem::path file = fmt::format("{}-{}.{}", stem.string(), number, scenario_extension);
        if (!std::filesystem::exists(file)) write_file(file, bytes);
        if (read_file(file) == bytes) return file;
    }
}

}  // namespace

Json search_into_folder(PluginHost& host, const Scenario& scenario, const Exploration& order,
                        const Progress& progress) {
    const Searcher searcher(host, scenario, order.goal, order.rollout, progress);
    Journal journal(scenario, order, searcher.attempts(order.attempts));
    if (!journal.complete(progress)) return {{"task", "done"}};
    std::vector<Find> finds;
    journal.for_each([&](int, const Json& result) { finds.push_back(nlohmann::json(result).get<Find>()); });
    std::ranges::sort(finds, {}, &Find::attempt);

    Json result{{"results", Json::array()}};
    for (const Find& find : searcher.best_of(finds, order.count)) {
        const Outcome& outcome = find.outcome;
        const Scenario found = searcher.scenario_of(find, progress);
        const TestResult verdict = result_of(found, found.rollouts.back());
        result["results"].push_back({{"file", save_numbered(found, order.folder / searcher.goal().name())},
                                     {"with", outcome.other},
                                     {"time_s", time_of(outcome.frame)},
                                     {"clearance_m", text_of(outcome.clearance)},
                                     {"ttc_s", text_of(outcome.ttc)},
                                     {"pet_s", text_of(outcome.pet)},
                                     {"impact_mps", text_of(outcome.impact_speed)},
                                     {"effort_mps2", text_of(find.effort)},
                                     {"avoidable", find.is_avoidable},
                                     {"result", verdict.status},
                                     {"reason", verdict.reason()}});
    }
    int rollouts = 0, failures = 0;
    for (const Find& find : finds) {
        rollouts += find.rollouts;
        failures += find.failures;
        if (find.failures > 0) result["planner_failure"] = find.failure;
    }
    journal.describe_resuming(result);
    journal.discard();
    if (result["results"].empty() && order.count > 0)
        throw Error(
            "{} rollouts did not give {}; try more --attempts, another --seed, or more traffic near the ego",
            rollouts, searcher.goal().describe());
    result["rollouts"] = rollouts;
    if (failures > 0) result["planner_failures"] = failures;
    if (std::ssize(result["results"]) < order.count)
        result["not_done"] = {
            fmt::format("Only {} of the {} differ from each other. More --attempts may find more.",
                        result["results"].size(), order.count)};
    return result;
}

}  // namespace nearmiss::search
