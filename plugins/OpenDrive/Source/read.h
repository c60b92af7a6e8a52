#pragma once

#include <string>

#include "runtime/scenario/scenario.h"

namespace nearmiss::opendrive {

/// The road of an OpenDRIVE file, with programs for its lights and an account of what was passed over.
Scenario read_scenario(std::string bytes);

}  // namespace nearmiss::opendrive
