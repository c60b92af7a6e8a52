#pragma once

#include <pugixml.hpp>

#include "plugins/OpenScenario/Source/target.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::openscenario {

/// ScenarioRunner cannot control an entity that is added later. So one that appears later is there from the
/// start, out of sight and with its physics off. It has no such switch for the ego.
bool waits_out_of_sight(const Track& track);

/// How far the centre of the box lies ahead of the reference point, which for a vehicle is its rear axle.
/// It is rounded as it is written, so that boxes and vertices agree.
double centre_ahead(const Actor& actor);

void write_entity(pugi::xml_node entities, const Actor& actor, const std::string& name, const Track& track,
                  Target target);

}  // namespace nearmiss::openscenario
