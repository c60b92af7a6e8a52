#pragma once

#include <QString>
#include <optional>

#include "runtime/scenario/story/expression.h"
#include "runtime/scenario/story/units.h"

// A story's numbers as the user reads and types them.

namespace nearmiss::editor {

/// The quantity's usual unit, or mph for a speed if the user has chosen that.
const story::Unit& shown_unit(story::Quantity quantity);

/// "7.5 m", for a `value` in that unit. It has no trailing zeros.
QString amount_text(double value, const story::Unit& unit, int significant_digits = 4);

/// Either of the two.
struct TypedNumber {
    std::optional<double> number;  ///< In the unit that was expected.
    std::string expression;        ///< "$name" or "${...}".
};

/// Reads a number in any locale's notation, with or without a unit; a parameter, with or without its dollar
/// sign; or an expression, in which a number may have a unit too. Throws an `Error` that names the fault.
TypedNumber read_typed_number(const QString& text, const story::Unit& expected, const story::Values& values);

}  // namespace nearmiss::editor
