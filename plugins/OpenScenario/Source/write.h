#pragma once

#include <string>

#include "plugins/OpenScenario/Source/road_file.h"
#include "plugins/OpenScenario/Source/target.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::openscenario {

/// The story as a test, or else the current rollout. It names the last of `roads`, if there is any.
std::string write_scenario(const Scenario& scenario, std::span<const RoadFile> roads, Target target);

}  // namespace nearmiss::openscenario
