#pragma once

#include "runtime/extension/file_format.h"

// A scenario that was opened from OpenSCENARIO, written as that file with the user's edits.

namespace nearmiss::openscenario {

/// `file`, and those of its map and catalogs that are not in place yet. `maps` writes a road that was edited.
/// Throws an `Error` for an edit that the file cannot hold.
std::vector<OutputFile> write_as_opened(const Scenario& scenario, const std::filesystem::path& file,
                                        const FileFormat& maps);

/// Where the edited file plays otherwise than the scenario's rollout, and what else another player may
/// refuse.
std::vector<ExportFault> faults_as_opened(const Scenario& scenario);

}  // namespace nearmiss::openscenario
