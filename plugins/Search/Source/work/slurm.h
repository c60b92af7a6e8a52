#pragma once

#include "runtime/extension/explorer.h"

namespace nearmiss::search {

/// Submits the order's command line as a job array, and waits for it. The script and the logs go to `folder`.
void run_on_slurm(const Exploration& order, const std::filesystem::path& folder, const Progress& progress);

}  // namespace nearmiss::search
