#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "runtime/scenario/scenario.h"

// The .nearmiss format, as docs/file-format.md describes it.

namespace nearmiss {

inline constexpr std::string_view scenario_extension = "nearmiss";
inline constexpr int scenario_format_version = 4;
/// Room for the longest recording, a simulation of it, and its motion as manoeuvres.
inline constexpr std::uintmax_t max_scenario_bytes = std::uintmax_t{8} << 30;

/// Throws an `Error` if the result would be larger than `limit`, or could not be opened again.
std::string encode_scenario(const Scenario& scenario, std::uintmax_t limit = max_scenario_bytes);

/// Gives back exactly what was encoded. Throws an `Error` for anything else than a whole .nearmiss file.
Scenario decode_scenario(std::string_view bytes);

/// The same, without holding the text of a large file in memory.
Scenario read_scenario_file(const std::filesystem::path& file, std::uintmax_t limit = max_scenario_bytes);

}  // namespace nearmiss
