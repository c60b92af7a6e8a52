#pragma once

#include <map>
#include <string>
#include <vector>

#include "plugins/OpenScenario/Source/storyboard.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss::openscenario {

/// The id in the OpenDRIVE text `road` of each light that esmini can switch, by the scenario's id. That is
/// its id too or, where it was renumbered, its name.
std::map<std::string, std::string> switchable_lights(const std::string& road);

/// "on;off;off" for "red": a word for each lamp from the top.
std::string_view lamp_states_of(std::string_view colour);

void write_light_state(pugi::xml_node global_action, const std::string& id, std::string_view state);

/// Sets the lights of the OpenDRIVE text `road` as their programs say. Returns the ids of those that it
/// left out because a player could not switch them, and would stop with an error.
std::vector<std::string> write_lights(Storyboard& storyboard, const Scenario& scenario, int frame_count,
                                      const std::string& road);

}  // namespace nearmiss::openscenario
