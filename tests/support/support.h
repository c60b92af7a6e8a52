#pragma once

#include <filesystem>

#include "runtime/plugin/host.h"

namespace nearmiss::testing {

/// A file or folder below NEARMISS_DATA. Skips the test, visibly, when the variable is unset.
std::filesystem::path data_path(const std::filesystem::path& relative);

/// Skips the test, visibly, unless the program is on PATH.
void require_program(const std::string& program);

/// The shipped plugins, started once for all tests so that models load once.
PluginHost& shipped_plugins();

}  // namespace nearmiss::testing
