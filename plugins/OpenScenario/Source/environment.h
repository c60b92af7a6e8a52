#pragma once

#include <pugixml.hpp>

#include "plugins/OpenScenario/Source/target.h"
#include "runtime/scenario/conditions.h"

namespace nearmiss::openscenario {

void write_environment(pugi::xml_node global_action, const Conditions& conditions, Target target);

}  // namespace nearmiss::openscenario
