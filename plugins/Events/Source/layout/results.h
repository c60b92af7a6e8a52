#pragma once

#include "plugins/Events/Source/layout/context.h"

namespace nearmiss::scene {

/// Makes the stage's players of the solved plans, with what the story needs to know of how they were placed
/// and of when the ego may react. Notes in the request what was assumed.
void write_results(const Context& context);

/// When an ego that does not react has reached the plan, been passed by it or, for its own plan, has left the
/// junction. None if that is not what the request is waiting for, or is not within the frames that are known.
std::optional<double> time_of_reaching(const Context& context, std::size_t plan);

}  // namespace nearmiss::scene
