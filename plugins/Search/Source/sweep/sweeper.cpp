#include "plugins/Search/Source/sweep/sweeper.h"

#include <fmt/ranges.h>

#include "plugins/Search/Source/sweep/prolong.h"
#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/extension/planner.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/story/starts.h"

namespace nearmiss::search {
namespace {

/// How far a rollout may run on beyond its story.
constexpr double most_added_seconds = 120;
/// Time to react to what is then in reach.
constexpr double spare_seconds = 2;
/// Each round starts again from the first frame, so growing by a share keeps the cost linear.
constexpr double least_growth = 0.25;

double seconds_of(const Scenario& scenario) {
    return time_of(scenario.rollouts.back().frame_count - 1);
}

}  // namespace

Sweeper::Sweeper(PluginHost& host, Scenario scenario, const Exploration& order)
    : host_(host),
      base_(std::move(scenario)),
      options_(order.rollout),
      planner_(options_.planner_command),
      design_(base_, order) {
    options_.has_fixed_length = false;
    base_.actor(ego_id);
    if (!options_.planner.empty() && options_.planner != traffic_planner) host.get<Planner>(options_.planner);
    add_bounds(base_, order.thresholds, order.upper_thresholds);
    for (const Axis& axis : design_.axes()) {
        if (axis.subject != Axis::Subject::map) continue;
        for (const std::string& file : axis.texts) maps_.push_back(open_scenario(host, file));
    }
}

Scenario Sweeper::scenario_of(int variant, const Progress& progress) const {
    return concluded(variant, progress).scenario;
}

Scenario Sweeper::simulated(int variant, const Progress& progress) const {
    SimulateOptions options = options_;
    const Scenario* map = nullptr;
    std::vector<Assignment> assignments;
    for (std::size_t index = 0; const double value : design_.values_of(variant)) {
        const Axis& axis = design_.axes()[index++];
        if (axis.subject == Axis::Subject::seed) options.seed = static_cast<std::uint64_t>(value);
        if (axis.subject == Axis::Subject::map) map = &maps_[static_cast<std::size_t>(value)];
        if (axis.subject == Axis::Subject::parameter)
            assignments.push_back({axis.target, axis.text_of(value)});
    }
    if (map) return laid_out_on(*map, assignments, options, progress);
    // With the ordered seed, so that a variant's own changes only the traffic's choices.
    return simulate(host_, with_values(host_, base_, assignments, options_, progress), options, progress);
}

Scenario Sweeper::laid_out_on(const Scenario& map, std::span<const Assignment> assignments,
                              const SimulateOptions& options, const Progress& progress) const {
    Scenario scenario = generate(
        host_,
        {.map = map,
         .open = Scenario{.account = {.prompt = base_.account.prompt, .not_done = base_.account.not_done},
                          .conditions = base_.conditions,
                          .notes = base_.notes,
                          .request = Request()},
         .fields = request_with(base_, assignments),
         .rollout = options},
        progress);
    const story::Values values = story::values_of(base_.story);
    story::edit_story(scenario, [&](Story& story) {
        story.criteria = base_.story.criteria;
        // The user's own parameters are not laid out.
        for (Clause& criterion : story.criteria) {
            for (auto& [name, text] : criterion.fields) text = story::resolved(text, values);
        }
    });
    return scenario;
}

Sweeper::Variant Sweeper::concluded(int variant, const Progress& progress) const {
    planner_.require_unchanged();
    Scenario scenario = simulated(variant, progress);
    SimulateOptions options = options_;
    options.seed = options_of(scenario.rollouts.back()).seed;
    const double longest = std::min(seconds_of(scenario) + most_added_seconds, max_seconds);
    while (true) {
        const Criticality ego(scenario, scenario.rollouts.back(), ego_id);
        TestResult result = result_of(scenario, scenario.rollouts.back(), &ego);
        const double seconds = std::max(seconds_of(scenario), options.seconds);
        if (result.seconds_to_go <= 0 || seconds >= longest) {
            Outcome outcome = outcome_of(ego, scenario.rollouts.back());
            return {std::move(scenario), std::move(result), std::move(outcome)};
        }
        options.seconds = std::min(longest, seconds + std::ceil(std::max(result.seconds_to_go + spare_seconds,
                                                                         least_growth * seconds)));
        prolong_manoeuvres(scenario, frame_nearest(longest));
        scenario = simulate(host_, std::move(scenario), options, progress);
    }
}

Units Sweeper::variants() const {
    const auto measure = [this](int variant, const Progress& progress) -> Json {
        Json result;
        try {
            const Variant done = concluded(variant, progress);
            result = {{"status", static_cast<int>(done.result.status)},
                      {"outcome", nlohmann::json(done.outcome)},
                      {"failure", fmt::to_string(fmt::join(done.result.failures, "; "))},
                      {"not_tested", fmt::to_string(fmt::join(done.result.not_tested, "; "))}};
        } catch (const Error& error) {
            result = {{"status", static_cast<int>(TestStatus::not_tested)}, {"not_tested", error.what()}};
        }
        planner_.require_unchanged();
        return result;
    };
    return {phrase("Sweeping"), design_.count(), measure,
            [](const Json& result) { return result.at("status"); }};
}

Row row_of(int variant, const Json& result) {
    Row row{.variant = variant,
            .result = static_cast<TestStatus>(result.at("status").get<int>()),
            .was_driven = result.contains("outcome"),
            .failure = result.value("failure", ""),
            .not_tested = result.at("not_tested")};
    if (row.was_driven) row.outcome = nlohmann::json(result["outcome"]).get<Outcome>();
    return row;
}

void sort_by_criticality(std::vector<Row>& rows) {
    std::ranges::sort(rows, {},
                      [](const Row& row) { return std::tuple(row.result, row.outcome.rank(), row.variant); });
}

}  // namespace nearmiss::search
