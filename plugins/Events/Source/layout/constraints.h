#pragma once

#include "plugins/Events/Source/layout/context.h"

// What a request asks for, as constraints on the plans' motions.

namespace nearmiss::scene {

/// Those that the last plan brings: on itself, and between it and the earlier ones. Not those of later
/// impacts.
void add_constraints(const Context& context);

void add_constraints_of(const Context& context, const Encounter& encounter);

/// The estimate of the post-encroachment time of a plan that passes before its anchor.
double estimated_pet(const Problem& problem, std::size_t plan);

/// Whether it follows its anchor in one lane, and has to react to that one.
bool is_follower(const Context& context, std::size_t plan);

}  // namespace nearmiss::scene
