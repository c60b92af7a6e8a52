#pragma once

#include <string>
#include <string_view>

#include "runtime/scenario/scenario.h"

// The .nearmiss format, as docs/file-format.md describes it.

namespace nearmiss {

inline constexpr std::string_view scenario_extension = "nearmiss";
inline constexpr int scenario_format_version = 2;

std::string encode_scenario(const Scenario& scenario);

/// Gives back exactly what was encoded. Throws an `Error` for anything else than a whole .nearmiss file.
Scenario decode_scenario(std::string_view bytes);

}  // namespace nearmiss
