#pragma once

#include "runtime/scenario/story/story.h"

namespace nearmiss {

/// Appends events that do not refer to each other, with a number after any name that is taken.
void add_with_free_names(Story& story, std::vector<Event> events);

}  // namespace nearmiss
