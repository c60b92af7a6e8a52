#pragma once

#include "plugins/Events/Source/layout/stage.h"

// Lays a request out on a stage. Each road user in turn gets the first of its possible starts for which the
// solver finds stations, times and, where those are not enough, offsets, speeds and rates that meet the
// constraints so far. The search uses a quick estimate of the motion, and the result is then corrected until
// it holds in the story engine.

namespace nearmiss::scene {

struct Solution {
    std::vector<std::string> failures;  ///< Why parts were left out.
    double violation = 0;               ///< Of the constraints that were given up; about metres.
};

/// Gives the stage its players, and its request what was assumed. `evaluations` counts the work of all the
/// stages of one request. Once that is large, the solver tries less. Throws an `Error` if the ego has no
/// place.
Solution solve(Stage& stage, int& evaluations);

/// Whether so much work has been done that no more stages should be tried for a better solution.
bool is_exhausted(int evaluations);

}  // namespace nearmiss::scene
