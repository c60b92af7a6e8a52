#pragma once

#include "runtime/scenario/story/expression.h"

namespace nearmiss::story {

/// The field of a criterion that names the requirements which it verifies.
inline constexpr std::string_view requirement_field = "requirement";

/// Their ids, which the field parts by commas or semicolons.
std::vector<std::string> requirements_of(const Clause& criterion, const Values& values);

}  // namespace nearmiss::story
