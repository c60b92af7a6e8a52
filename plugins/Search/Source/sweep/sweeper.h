#pragma once

#include "plugins/Search/Source/conclude.h"
#include "plugins/Search/Source/results/junit.h"
#include "plugins/Search/Source/sweep/design.h"
#include "plugins/Search/Source/work/pool.h"
#include "runtime/evidence/planner_files.h"
#include "runtime/metrics/result.h"
#include "runtime/plugin/host.h"

namespace nearmiss::search {

struct Row {
    int variant = 0;
    TestStatus result = TestStatus::pass;
    Outcome outcome;
    bool was_driven = false;  ///< Otherwise it has no outcome, and no scenario to open.
    std::string failure;
    std::string not_tested;  ///< Why, also for a variant that fails.
};

/// Makes and measures the variants of a sweep. Safe to share between threads.
class Sweeper {
public:
    Sweeper(PluginHost& host, Scenario scenario, const Exploration& order);

    const Design& design() const { return design_; }
    const SimulateOptions& options() const { return options_; }
    /// Each gives what `row_of` takes.
    Units variants() const;
    /// Runs them without a journal, and sorts them.
    std::vector<Row> rows(const Progress& progress) const;
    Scenario scenario_of(int variant, const Progress& progress) const;

private:
    /// With a rollout that is as long as its story, and as was ordered.
    Scenario simulated(int variant, const Progress& progress) const;
    Scenario laid_out_on(const Scenario& map, std::span<const Assignment> assignments,
                         const SimulateOptions& options, const Progress& progress) const;
    Concluded concluded(int variant, const Progress& progress) const;

    PluginHost& host_;
    Scenario base_;
    SimulateOptions options_;
    PlannerFiles planner_;
    Design design_;
    std::vector<Scenario> maps_;
};

Row row_of(int variant, const Json& result);

/// The result of each variant, from the rows of those that located the boundary. Empty for any other design.
std::vector<TestStatus> estimates_of(const Design& design, std::span<const Row> rows);

/// The most critical first, after the errors.
void sort_by_criticality(std::vector<Row>& rows);

}  // namespace nearmiss::search
