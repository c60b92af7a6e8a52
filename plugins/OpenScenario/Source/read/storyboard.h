#pragma once

#include "plugins/OpenScenario/Source/read/context.h"

namespace nearmiss::openscenario {

/// Gives the story its initial actions, groups, events and stop trigger, and the scenario its conditions.
void read_storyboard(const Element& storyboard, Context& context);

}  // namespace nearmiss::openscenario
