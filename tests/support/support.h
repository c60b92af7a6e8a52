#pragma once

#include <filesystem>

#include "runtime/plugin/host.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::testing {

/// A file or folder below NEARMISS_DATA. Skips the test, visibly, when the variable is unset.
std::filesystem::path data_path(const std::filesystem::path& relative);

/// Skips the test, visibly, unless the program is on PATH.
void require_program(const std::string& program);

/// The shipped plugins, started once for all tests so that models load once.
PluginHost& shipped_plugins();

/// Opens `bytes` with the shipped plugins, as a file of that name.
Scenario open_as(const std::string& name, const std::string& bytes);

}  // namespace nearmiss::testing
