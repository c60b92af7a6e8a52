#pragma once

#include "plugins/OpenScenario/Source/read/element.h"
#include "runtime/scenario/conditions.h"

namespace nearmiss::openscenario {

/// Changes the conditions that an <EnvironmentAction> names.
void read_environment(const Element& action, Conditions& conditions);

}  // namespace nearmiss::openscenario
