#pragma once

#include "runtime/scenario/story/story.h"

// Short ways to write the clauses that several files need.

namespace nearmiss::scene {

/// Rounded, so that sums of frames and speeds read well.
std::string text_of(double number);

/// `seconds` is a field's text.
Clause time_reaches(std::string seconds);
Clause has_begun(const Event& event, double delay = 0);
Clause has_ended(const Event& event, double delay = 0);
Clause world_place(const ActorState& state, std::string role = "place");

}  // namespace nearmiss::scene
