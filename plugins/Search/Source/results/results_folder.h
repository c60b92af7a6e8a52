#pragma once

#include <vector>

#include "runtime/core/files.h"

// A sweep or a campaign replaces the results of the one before, and nothing that the user made or changed.

namespace nearmiss::search {

/// Spares `inputs`.
void remove_earlier_results(const std::filesystem::path& folder,
                            std::span<const std::filesystem::path> inputs);

/// Moves all that is in `staged`, on the same file system, into `folder`. Returns the new names of the files
/// that were in the way.
std::vector<std::filesystem::path> place_results(const std::filesystem::path& folder,
                                                 const std::filesystem::path& staged);

/// The same for files of `folder` that are in memory.
std::vector<std::filesystem::path> write_results(const std::filesystem::path& folder,
                                                 std::vector<OutputFile> files);

}  // namespace nearmiss::search
