#pragma once

#include <set>

#include "runtime/scenario/story/story.h"

namespace nearmiss::story {

/// The ids of all who act in the story, or whom a condition, an action or a criterion names.
std::set<std::string> named_actors(const Story& story);

}  // namespace nearmiss::story
