#pragma once

#include "plugins/OpenScenario/Source/target.h"
#include "runtime/extension/file_format.h"

namespace nearmiss::openscenario {

/// The first frame in which `played`, which may be null, is more than `tolerance` metres from the track.
std::optional<ExportFault> first_departure(const Track& track, const Track* played, double tolerance);

/// Where `played`, which is the export read back, falls short of `scenario`.
std::vector<ExportFault> faults_in_playing(const Scenario& scenario, const Scenario& played, Purpose purpose);

}  // namespace nearmiss::openscenario
