#pragma once

#include <span>

#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss::story {

inline constexpr std::size_t max_events = 100'000;

bool is_parameter_name(std::string_view name);

/// Throws an `Error` that names an unknown kind or field, a bad value or expression, a reference to what does
/// not exist, or events that wait for each other.
void validate(const Story& story, std::span<const Actor> actors);

}  // namespace nearmiss::story
