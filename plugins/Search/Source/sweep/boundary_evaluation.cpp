#include "plugins/Search/Source/sweep/boundary_evaluation.h"

#include <numeric>

#include <fmt/ranges.h>

#include "plugins/Search/Source/sweep/sweeper.h"
#include "runtime/app/generate.h"

namespace nearmiss::search {
namespace {

using Results = std::vector<TestStatus>;

double agreement(const Results& estimates, const Results& truth) {
    return std::inner_product(estimates.begin(), estimates.end(), truth.begin(), 0.0, std::plus(),
                              std::equal_to()) /
           static_cast<double>(truth.size());
}

/// The baseline: the same classifier, given as many cells at random.
Results from_random_cells(const Grid& grid, const Results& truth, Random random) {
    std::vector<int> cells(truth.size());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    Boundary boundary(grid);
    for (const int cell : cells | std::views::take(grid.run_count())) boundary.add(cell, truth[cell]);
    return boundary.estimates();
}

}  // namespace

Json evaluate_boundary(PluginHost& host, const Job& job, const Progress& progress) {
    Json figures = Json::array();
    for (const Json& each : job.recipe.at("grids")) {
        const Scenario scenario =
            generate(host, {.prompt = each.at("prompt"), .rollout = {.seed = job.seed, .device = job.device}},
                     progress);
        Exploration order{.rollout = {.seed = job.seed, .device = job.device, .planner = each.at("ego")},
                          .axes = each.at("vary")};
        const std::vector<Row> all = Sweeper(host, scenario, order).rows(progress);
        Results truth(all.size());
        for (const Row& row : all) truth[row.variant] = row.result;

        order.finds_boundary = true;
        const Sweeper sweeper(host, scenario, order);
        const std::vector<Row> rows = sweeper.rows(progress);
        const Results estimates = estimates_of(sweeper.design(), rows);
        const auto is_false_pass = [](TestStatus estimate, TestStatus real) {
            return estimate == TestStatus::pass && real != TestStatus::pass;
        };
        figures.push_back({{"prompt", each["prompt"]},
                           {"ego", each["ego"]},
                           {"vary", fmt::to_string(fmt::join(order.axes, " "))},
                           {"cells", truth.size()},
                           {"passing", std::ranges::count(truth, TestStatus::pass)},
                           {"runs", rows.size()},
                           {"agreement", agreement(estimates, truth)},
                           {"false_passes", std::inner_product(estimates.begin(), estimates.end(),
                                                               truth.begin(), 0, std::plus(), is_false_pass)},
                           {"random_cells", agreement(from_random_cells(*sweeper.design().boundary_grid(),
                                                                        truth, Random(job.seed)),
                                                      truth)}});
    }
    return {{"grids", figures}};
}

}  // namespace nearmiss::search
