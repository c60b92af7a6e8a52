#pragma once

#include <optional>
#include <string>
#include <string_view>

// Arithmetic on the text of fields, which may hold parameters.

namespace nearmiss::openscenario {

/// Each takes and gives a field's text. Numbers are worked out, and adding 0 or multiplying by 1 is left out.
std::string plus(std::string_view a, std::string_view b);
std::string minus(std::string_view a, std::string_view b);
std::string times(std::string_view a, std::string_view b);
std::string over(std::string_view a, std::string_view b);
std::string magnitude_of(std::string_view a);

/// A measured number as a field, to a tenth of a millimetre or the like.
std::string measured(double number);
/// The same, with the precision that a heading or a factor needs.
std::string precise(double number);

/// The expression with only what every version allows in one, which has no min, max, abs or pi, and no number
/// with an exponent. Nothing if it uses another function that came with version 1.3, such as sin.
std::optional<std::string> portable_expression(std::string_view field);

}  // namespace nearmiss::openscenario
