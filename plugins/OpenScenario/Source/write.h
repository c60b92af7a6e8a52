#pragma once

#include <string>

#include "plugins/OpenScenario/Source/road_file.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::openscenario {

/// OpenSCENARIO 1.2 in which every actor follows its track of the current rollout.
std::string write_scenario(const Scenario& scenario, const RoadFile& road);

}  // namespace nearmiss::openscenario
