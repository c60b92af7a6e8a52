#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace nearmiss {

/// The path that an environment variable holds, unless it is unset or empty.
std::optional<std::filesystem::path> path_from_environment(const char* variable);

/// Where `nearmiss` is, and the programs that were installed with it.
std::filesystem::path program_folder();

/// The shipped weights, recipes and examples.
std::filesystem::path resource_folder();
std::filesystem::path translations_folder();

/// NEARMISS_WEIGHTS, or else the shipped weights.
std::filesystem::path weights_folder();

/// The shipped plugins, then each folder in NEARMISS_PLUGIN_PATH.
std::vector<std::filesystem::path> plugin_folders();

}  // namespace nearmiss
