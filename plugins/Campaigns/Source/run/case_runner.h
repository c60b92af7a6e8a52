#pragma once

#include <deque>
#include <mutex>

#include "plugins/Campaigns/Source/plan/plan.h"
#include "plugins/Campaigns/Source/run/case_record.h"
#include "plugins/Search/Source/conclude.h"
#include "plugins/Search/Source/work/pool.h"
#include "runtime/evidence/planner_files.h"
#include "runtime/evidence/planner_identity.h"

namespace nearmiss::campaigns {

/// Makes and measures the cases of a plan. Safe to share between threads.
class CaseRunner {
public:
    /// Throws an `Error` if the order names no driver that exists.
    CaseRunner(PluginHost& host, const Plan& plan);

    const PlannerIdentity& planner() const { return planner_; }
    /// Each gives a `CaseRecord`.
    search::Units units();
    /// Whatever goes wrong with the scenario or the planner is the case's error.
    CaseRecord run(int index, bool must_save, const Progress& progress);

private:
    /// A source's first scenario, which its cases share unless it is a distribution.
    struct Shared {
        const Source* source = nullptr;
        std::mutex mutex;
        std::optional<Opened> opened;
    };

    /// The scenario of one case, with the options that it is simulated with.
    struct Concrete {
        Scenario scenario;
        SimulateOptions options;
    };

    std::shared_ptr<const Opened> first_of(const Source& source, const Progress& progress);
    Concrete concrete_of(Scenario scenario, const Source& source, std::uint64_t cell, CaseResult& result,
                         const Progress& progress) const;
    search::Concluded drive(const Concrete& concrete, const Progress& progress) const;
    /// Gives the worst of the repeats, if any could be driven.
    std::optional<search::Concluded> drive_repeats(const Concrete& concrete, CaseRecord& record,
                                                   const Progress& progress) const;
    TestStatus careful_result(const Concrete& concrete, const Progress& progress) const;
    void test(int index, const Opened& opened, bool must_save, CaseRecord& record,
              const Progress& progress) const;

    bool is_to_be_saved(const CaseResult& result) const;
    bool is_current(int index, const CaseRecord& record);

    PluginHost& host_;
    const Plan& plan_;
    PlannerFiles planner_files_;
    PlannerIdentity planner_;
    int run_count_ = 0;

    std::mutex mutex_;
    std::deque<std::shared_ptr<Shared>> shared_;
    std::map<const Source*, std::uint64_t> source_hashes_;  ///< Of those that have earlier results.
};

}  // namespace nearmiss::campaigns
