#pragma once

#include <map>
#include <string>
#include <vector>

#include "runtime/scenario/story/story.h"

// Parameters and expressions, in the syntax of OpenSCENARIO XML.

namespace nearmiss::story {

/// By name, as text. Numbers are in SI units.
using Values = std::map<std::string, std::string, std::less<>>;

/// The story's parameters, worked out. Throws an `Error` that names one which is bad or defined by itself.
Values values_of(const Story& story);

/// The text, with "$name" or "${expression}" worked out. Throws an `Error` that names the cause.
std::string resolved(std::string_view text, const Values& values);
/// In a name, an expression joins texts with +.
std::string resolved_name(std::string_view text, const Values& values);

/// The parameters that a field's text uses.
std::vector<std::string> parameters_in(std::string_view text);
/// The text with `replacement`, which is any field's text, in place of each use of the parameter.
std::string substituted(std::string_view text, std::string_view name, std::string_view replacement);

/// Throws an `Error` that lists the parameters which do exist.
const Parameter& parameter_named(const Story& story, std::string_view name);
Parameter& parameter_named(Story& story, std::string_view name);
/// Its value in its own unit. Nothing if that is no number.
std::optional<double> number_of(const Parameter& parameter, const Values& values);

}  // namespace nearmiss::story
