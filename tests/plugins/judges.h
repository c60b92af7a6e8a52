#pragma once

#include <filesystem>
#include <map>

#include "runtime/core/process.h"
#include "runtime/scenario/scenario.h"

// Outside programs that exports are held against. A test asks for each beforehand, since Catch2
// takes a skip within an assertion for a failure.

namespace nearmiss::testing {

/// The centres of the boxes, by name and frame.
using Replay = std::map<std::string, std::map<int, Pose>>;

Replay play_in_esmini(const std::filesystem::path& file);

/// Skips the test without xmllint or the schemas.
void require_schemas();

/// What xmllint has against the file. `schema` lies below the data's schemas.
std::string schema_faults(const std::filesystem::path& file, const std::string& schema);

/// The errors that ASAM's checker reports for an .xosc or .xodr, and its checks that broke off.
std::vector<std::string> asam_errors(const std::filesystem::path& file);

/// Writes the files of a profile.
void export_as(const Scenario& scenario, const std::filesystem::path& file, const std::string& profile);

}  // namespace nearmiss::testing
