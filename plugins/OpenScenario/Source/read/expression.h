#pragma once

#include <map>
#include <string>

namespace nearmiss::openscenario {

using Parameters = std::map<std::string, std::string, std::less<>>;

/// An attribute's text, with "$name" or "${expression}" worked out. Throws an `Error` that names the cause.
std::string resolved(std::string_view text, const Parameters& parameters);
/// In a name, an expression joins texts with +.
std::string resolved_name(std::string_view text, const Parameters& parameters);

}  // namespace nearmiss::openscenario
