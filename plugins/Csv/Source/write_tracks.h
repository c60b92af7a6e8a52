#pragma once

#include <string>

#include "runtime/scenario/scenario.h"

namespace nearmiss::csv {

/// One row for each actor present in each frame of the current rollout.
std::string write_tracks(const Scenario& scenario);

}  // namespace nearmiss::csv
