#pragma once

#include <functional>

#include "plugins/Search/Source/work/boundary.h"
#include "runtime/core/json.h"
#include "runtime/core/progress.h"

namespace nearmiss::search {

/// Pieces of work whose results depend on their index alone.
struct Units {
    std::string stage;  ///< For progress.
    int count = 0;
    std::function<Json(int index, const Progress&)> work;
    /// The part of a result that has to come out the same even for a planner whose numbers vary a little.
    std::function<Json(const Json& result)> verdict;
    /// Whether a result of an earlier run is of the inputs as they are now. Unset takes each to be.
    std::function<bool(int index, const Json& result)> is_current;
    /// Whether the planner was seen to vary in that unit, so that doing it again proves nothing.
    std::function<bool(const Json& result)> is_noisy;
    /// If there are any, each unit is a cell of one, and `verdict` gives its `TestStatus`. `Rounds` then
    /// picks the units to do.
    std::vector<Grid> grids;
};

/// Does all, or only those that are `wanted`, on so many threads, or on all cores for 0. `take` is called for
/// one at a time.
void work_on(const Units& units, const std::function<void(int, const Json&)>& take, const Progress& progress,
             int threads = 0, const std::function<bool(int)>& wanted = {});

}  // namespace nearmiss::search
