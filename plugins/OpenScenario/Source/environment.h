#pragma once

#include "plugins/OpenScenario/Source/storyboard.h"
#include "runtime/scenario/conditions.h"

namespace nearmiss::openscenario {

void write_environment(Storyboard& storyboard, const Conditions& conditions);

}  // namespace nearmiss::openscenario
