#pragma once

#include "runtime/extension/file_format.h"

namespace nearmiss::openscenario {

/// `StoryFormat::follow_parameters`. It reads the kept files with the old values and with the new, and makes
/// the same change to whatever the user has not edited. `maps` reads a road that a parameter picks.
void follow_parameters(Scenario& scenario, std::span<const Parameter> before, const FileFormat& maps);

}  // namespace nearmiss::openscenario
