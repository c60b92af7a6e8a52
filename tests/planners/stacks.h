#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "runtime/core/json.h"
#include "runtime/core/process.h"
#include "runtime/scenario/scenario.h"

// What the tests of planners, FMUs and OSI share.

namespace nearmiss::testing {

/// The ego drives at 15 m/s towards a crate 70 m ahead, on a straight road along +x.
Scenario crate_in_lane();

/// Simulated for 8 s, with the command as its planner.
Scenario driven_by(const std::string& command, Scenario scenario = crate_in_lane());
const Track& ego_track(const Scenario& scenario);

std::string python_command(const std::filesystem::path& script);
std::filesystem::path example_planner();
std::filesystem::path source_file(const std::filesystem::path& relative);

/// The entries of the FMU of fixtures/fmu.cpp, by their paths.
std::map<std::string, std::string> fmu_entries(int fmi_version);
void write_zip(const std::filesystem::path& file, const std::map<std::string, std::string>& entries);

ProcessResult run_program(std::vector<std::string> arguments);

/// Skips the test, visibly, without osi-python and FMPy. Where NEARMISS_OSI_PYTHON is set, that is a failure.
void require_osi_judges();
/// What osi_judges.py says.
Json osi_judgement(const std::vector<std::string>& arguments);
/// Writes the descriptors of our own .proto file.
void write_descriptor_set(const std::filesystem::path& file);

}  // namespace nearmiss::testing
