#pragma once

#include "runtime/extension/command.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::traffic {

/// Closed-loop figures on one split of the corpus, and on `logs`, which have a recorded rollout.
Json evaluate(const Job& job, const std::vector<Scenario>& logs, const Progress& progress);

/// Trains variants of the next-token backbone's adapters in the work folder, and measures them.
Json ablate(const Job& job, const Progress& progress);

}  // namespace nearmiss::traffic
