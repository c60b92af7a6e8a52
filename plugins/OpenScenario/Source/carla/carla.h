#pragma once

#include "plugins/OpenScenario/Source/storyboard.h"
#include "runtime/extension/file_format.h"

// The profile for CARLA's ScenarioRunner 0.9.16, which plays only a part of OpenSCENARIO 1.0.

namespace nearmiss::openscenario {

/// Adds to a <ScenarioObject> what ScenarioRunner needs to know of it.
void write_carla_properties(pugi::xml_node object, const Track& track);

/// Has ScenarioRunner's controllers take every actor of the rollout along its track.
void write_for_carla(Storyboard& storyboard, const Scenario& scenario, const Rollout& rollout);

/// ScenarioRunner names its result files after the description, so it has to be a short file name.
std::string description_for_carla(std::string description);

/// What ScenarioRunner cannot play as the rollout has it.
std::vector<ExportFault> faults_in_carla(const Scenario& scenario);

}  // namespace nearmiss::openscenario
