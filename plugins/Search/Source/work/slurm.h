#pragma once

#include <set>

#include "runtime/extension/explorer.h"

namespace nearmiss::search {

/// The cluster's MaxArraySize.
int largest_slurm_array();

/// Submits the order's command line as a job array with those of `task_count` tasks. The script and the logs
/// go to `folder`.
void submit_to_slurm(const Exploration& order, const std::filesystem::path& folder,
                     const std::set<int>& tasks, int task_count);

/// Until no array is working for the order's folder, whichever run submitted it.
void wait_for_slurm(const Exploration& order, const Progress& progress);

}  // namespace nearmiss::search
