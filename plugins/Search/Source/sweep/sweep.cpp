#include "plugins/Search/Source/sweep/sweep.h"

#include "plugins/Search/Source/results/results_folder.h"
#include "plugins/Search/Source/sweep/reports.h"
#include "plugins/Search/Source/work/journal.h"
#include "runtime/app/files.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::search {
namespace {

/// The test export of one variant, and the sweep as a distribution of its parameters.
std::vector<OutputFile> for_other_simulators(PluginHost& host, const Design& design, const Scenario& variant,
                                             const std::filesystem::path& folder, Json& result) {
    std::vector<OutputFile> files = outputs_of(host, variant, folder / "test.xosc", "test");
    std::string text = distribution(design, variant.story, files.front().bytes, "test.xosc");
    if (text.empty()) throw Error("nothing that is varied is a parameter of a test export");
    for (const Axis& axis : design.axes()) {
        if (exported_name(axis, files.front().bytes).empty())
            result["not_done"].push_back(fmt::format(
                "distribution.xosc does not vary {}, which is no parameter of a test export.", axis.name()));
    }
    files.push_back({folder / "distribution.xosc", std::move(text)});
    return files;
}

}  // namespace

Json save_sweep(PluginHost& host, const Sweeper& sweeper, std::span<const Row> rows, const Exploration& order,
                const Progress& progress) {
    const std::filesystem::path& folder = order.folder;
    constexpr std::size_t most_printed = 10;
    const Design& design = sweeper.design();
    const auto errors = std::ranges::count(rows, TestStatus::not_tested, &Row::result);
    Json result{{"most_critical", Json::array()},
                {"variants", rows.size()},
                {"failed", std::ssize(rows) - std::ranges::count(rows, TestStatus::pass, &Row::result)},
                {"errors", errors}};
    for (const Row& row : rows.first(std::min(rows.size(), most_printed))) {
        Json& line = result["most_critical"].emplace_back();
        const std::vector<std::string> cells = cells_of(design, row);
        for (std::size_t column = 0; const std::string& heading : headings_of(design))
            line[heading] = cells[column++];
    }
    const std::vector<TestStatus> estimates = estimates_of(design, rows);
    std::vector<OutputFile> files{{folder / "table.csv", csv_table(design, rows)},
                                  {folder / "heat-map.svg", heat_map(design, rows, estimates)},
                                  {folder / "junit.xml", junit_report(sweeper, rows)}};
    if (!estimates.empty()) {
        result["estimated"] = estimates.size() - rows.size();
        files.push_back({folder / "boundary.csv", boundary_table(design, rows, estimates)});
    }
    // One that was not tested is worth a look too, after those that were.
    std::vector<Row> driven(rows.begin() + errors, rows.end());
    std::ranges::copy_if(rows.first(errors), std::back_inserter(driven), &Row::was_driven);
    for (const Row& row : driven | std::views::take(order.count))
        files.push_back({folder / fmt::format("variant-{}.{}", row.variant + 1, scenario_extension),
                         encode_scenario(sweeper.scenario_of(row.variant, progress))});
    // All simulating comes first, so that cancelling it leaves the earlier results in place.
    std::optional<Scenario> middling;
    if (!driven.empty()) middling = sweeper.scenario_of(driven[driven.size() / 2].variant, progress);
    remove_earlier_results(folder, order.inputs);
    try {
        if (middling)
            std::ranges::move(for_other_simulators(host, design, *middling, folder, result),
                              std::back_inserter(files));
    } catch (const Error& error) {
        result["not_done"] = {fmt::format("There is no distribution.xosc: {}.", error.what())};
    }
    for (const auto& file : write_results(folder, files)) result["moved_aside"].push_back(file);
    for (const OutputFile& file : files) result["wrote"].push_back(file.path);
    return result;
}

Json sweep_into_folder(PluginHost& host, const Scenario& scenario, const Exploration& order,
                       const Progress& progress) {
    const Sweeper sweeper(host, scenario, order);
    Journal journal(scenario, order, sweeper.variants());
    if (!journal.complete(progress)) return {{"task", "done"}};
    std::vector<Row> rows;
    journal.for_each([&](int variant, const Json& result) { rows.push_back(row_of(variant, result)); });
    sort_by_criticality(rows);
    Json result = save_sweep(host, sweeper, rows, order, progress);
    journal.describe_resuming(result);
    journal.discard();
    return result;
}

}  // namespace nearmiss::search
