#pragma once

#include "runtime/extension/command.h"

namespace nearmiss::traffic {

/// Closed-loop figures on one split of the corpus: undirected traffic raw and guarded, and sketches.
Json evaluate(const Job& job, const Progress& progress);

}  // namespace nearmiss::traffic
