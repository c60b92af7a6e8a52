#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "runtime/evidence/planner_identity.h"
#include "runtime/scenario/scenario.h"

// A sign-off ties a verdict to the hashes of a scenario and a planner, and lapses when either changes.

namespace nearmiss {

/// In ISO 8601, as UTC: "2027-01-02T16:20:00Z".
std::string time_now();

/// The hash is empty if the file cannot be read.
FileHash hash_of(const std::filesystem::path& file);
std::filesystem::path path_of(const FileHash& file);

PlannerRecord record_of(const PlannerIdentity& planner);
/// The same without the version that the planner states, so that it need not be started.
PlannerRecord record_of_command(const std::string& command);

/// Gives the last rollout the verdict, in that name and at this time.
void sign(Scenario& scenario, Verdict verdict, const std::string& reviewer);

/// Why the files that the rollout was made from are no longer those on this machine. Empty if they are, or
/// if none of them is here, as on the machine of somebody who only reviews.
std::string change_in_files_of(const Rollout& rollout);
/// Whether a program drove, and none of its files is here to be compared.
bool is_planner_elsewhere(const PlannerRecord& planner);

/// Sets the last rollout's verdict to that of its sign-off or, if that has lapsed, to none.
void check_sign_off(Scenario& scenario);

}  // namespace nearmiss
