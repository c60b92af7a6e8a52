#pragma once

#include "plugins/OpenScenario/Source/target.h"
#include "runtime/extension/file_format.h"

namespace nearmiss::openscenario {

/// Where `played`, which is the export read back, falls short of `scenario`.
std::vector<ExportFault> faults_in_playing(const Scenario& scenario, const Scenario& played, Purpose purpose);

}  // namespace nearmiss::openscenario
