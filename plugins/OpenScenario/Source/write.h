#pragma once

#include <string>

#include "plugins/OpenScenario/Source/road_file.h"
#include "plugins/OpenScenario/Source/target.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::openscenario {

/// The current rollout as OpenSCENARIO.
std::string write_scenario(const Scenario& scenario, const RoadFile& road, Target target);

}  // namespace nearmiss::openscenario
