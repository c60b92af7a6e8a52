#pragma once

#include <string_view>

// Comparing by the field `rule` of a condition.

namespace nearmiss::story {

/// Numbers that differ by less than a millionth are equal.
bool obeys(double value, std::string_view rule, double other);
/// As numbers if both are. "true" and "false" may be in any letter case.
bool obeys(std::string_view value, std::string_view rule, std::string_view other);

}  // namespace nearmiss::story
