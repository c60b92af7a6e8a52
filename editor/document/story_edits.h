#pragma once

#include <set>

#include "runtime/scenario/scenario.h"
#include "runtime/scenario/story/vocabulary.h"

// How a story's numbers become parameters.

namespace nearmiss::editor {

/// The parameters and variables that the story's fields and repeats use, also by way of other parameters.
std::set<std::string> parameters_used_in(const Story& story);

/// The parameter of which `text` is the bare name, if its own value is a plain number. Null otherwise.
const Parameter* parameter_behind(const Story& story, std::string_view text);

struct ValueRange {
    double least = 0;
    double most = 0;

    bool operator==(const ValueRange&) const = default;
};

/// For a parameter that was given no range.
ValueRange range_around(double value);

/// Adds a parameter in `unit` that has the field's value, and a range around it. Returns the field's new
/// text.
std::string add_parameter_for(Story& story, const story::FieldInfo& field, std::string_view text,
                              const std::string& wanted_name, const story::Unit& unit);

/// A number of an actor's start, and the field of an initial action that can set it.
struct StartField {
    std::string_view kind;  ///< "start_speed", "body", or "appear" for a field of its place.
    std::string_view name;
};

/// Empty if no initial action sets it.
std::string start_text_of(const Story& story, const std::string& actor, StartField field);

/// Has an initial action take that number from a new parameter, whose name it returns.
std::string add_start_parameter(Scenario& scenario, const std::string& actor, StartField field,
                                const story::Unit& unit);

/// Without the last digits' noise that converting a unit leaves.
double tidied(double value);

}  // namespace nearmiss::editor
