#include "plugins/Search/Source/sweep/sweeper.h"

#include <fmt/ranges.h>

#include "plugins/Search/Source/work/rounds.h"
#include "runtime/app/files.h"
#include "runtime/app/generate.h"
#include "runtime/extension/planner.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/story/starts.h"

namespace nearmiss::search {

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
                          .ego_equipment = base_.ego_equipment,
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

Concluded Sweeper::concluded(int variant, const Progress& progress) const {
    planner_.require_unchanged();
    return search::concluded(host_, simulated(variant, progress), options_, progress);
}

Units Sweeper::variants() const {
    const auto measure = [this](int variant, const Progress& progress) -> Json {
        Json result;
        try {
            const Concluded done = concluded(variant, progress);
            result = {{"status", done.result.status},
                      {"outcome", nlohmann::json(done.outcome)},
                      {"failure", fmt::to_string(fmt::join(done.result.failures, "; "))},
                      {"not_tested", fmt::to_string(fmt::join(done.result.not_tested, "; "))}};
        } catch (const Error& error) {
            result = {{"status", TestStatus::not_tested}, {"not_tested", error.what()}};
        }
        planner_.require_unchanged();
        return result;
    };
    Units units{phrase("Sweeping"), design_.count(), measure,
                [](const Json& result) { return result.at("status"); }};
    if (design_.boundary_grid()) units.grids = {*design_.boundary_grid()};
    return units;
}

std::vector<Row> Sweeper::rows(const Progress& progress) const {
    std::vector<Row> rows;
    work_in_rounds(
        variants(), [&](int variant, const Json& result) { rows.push_back(row_of(variant, result)); },
        progress);
    sort_by_criticality(rows);
    return rows;
}

Row row_of(int variant, const Json& result) {
    Row row{.variant = variant,
            .result = result.at("status"),
            .was_driven = result.contains("outcome"),
            .failure = result.value("failure", ""),
            .not_tested = result.at("not_tested")};
    if (row.was_driven) row.outcome = nlohmann::json(result["outcome"]).get<Outcome>();
    return row;
}

std::vector<TestStatus> estimates_of(const Design& design, std::span<const Row> rows) {
    if (!design.boundary_grid()) return {};
    Boundary boundary(*design.boundary_grid());
    for (const Row& row : rows) boundary.add(row.variant, row.result);
    return boundary.estimates();
}

void sort_by_criticality(std::vector<Row>& rows) {
    std::ranges::sort(rows, {},
                      [](const Row& row) { return std::tuple(row.result, row.outcome.rank(), row.variant); });
}

}  // namespace nearmiss::search
