#pragma once

#include <string>
#include <vector>

#include "plugins/OpenScenario/Source/storyboard.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::openscenario {

/// Sets the lights of the OpenDRIVE text `road` as their programs say. Returns the ids of those that it left
/// out because a player could not switch them, and would stop with an error.
std::vector<std::string> write_lights(Storyboard& storyboard, const Scenario& scenario, int frame_count,
                                      const std::string& road);

}  // namespace nearmiss::openscenario
