#pragma once

#include "plugins/Search/Source/work/pool.h"
#include "runtime/extension/explorer.h"

namespace nearmiss::search {

/// The results of long work so far, in the order's folder, so that it outlasts an interruption and can be
/// shared out. They are kept apart by what was ordered.
class Journal {
public:
    Journal(const Scenario& scenario, const Exploration& order, Units units);

    /// Does what is missing: here, on Slurm, or only the order's task. Returns whether it is time to merge.
    bool complete(const Progress& progress) const;
    /// Each unit once, in no order.
    void for_each(const std::function<void(int, const Json&)>& use) const;
    /// After the merge, so that the same command measures a changed planner afresh.
    void discard() const;

private:
    const Exploration& order_;
    Units units_;
    std::filesystem::path folder_;
};

}  // namespace nearmiss::search
