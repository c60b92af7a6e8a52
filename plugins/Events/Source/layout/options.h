#pragma once

#include "plugins/Events/Source/layout/context.h"

// The solver's discrete choices: a plan for each way and lane in which a part may start.

namespace nearmiss::scene {

/// On the stage's way. Throws an `Error` if the ego cannot do what it has to there.
Plan plan_for_ego(const Context& context);

/// Those that fit the part's place, the likeliest first. They have their moves, and no station yet. Throws an
/// `Error` if there is none.
std::vector<Plan> plans_for(const Context& context, std::size_t part);

}  // namespace nearmiss::scene
