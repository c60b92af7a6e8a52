#pragma once

#include <string>

#include "runtime/scenario/scenario.h"

namespace nearmiss::csv {

/// Adds the actors of a table with the columns time, id, x and y, and their recorded rollout.
void read_tracks(std::string bytes, Scenario& scenario);

}  // namespace nearmiss::csv
