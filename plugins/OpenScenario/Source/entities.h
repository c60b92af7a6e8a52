#pragma once

#include <pugixml.hpp>

#include "plugins/OpenScenario/Source/target.h"
#include "runtime/scenario/actor.h"

namespace nearmiss::openscenario {

/// How far the centre of the box lies ahead of the reference point, which for a vehicle is its rear axle.
double centre_ahead(const Actor& actor);

void write_entity(pugi::xml_node entities, const Actor& actor, const std::string& name, Target target);

}  // namespace nearmiss::openscenario
