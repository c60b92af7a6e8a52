#pragma once

#include "runtime/scenario/scenario.h"

namespace nearmiss::commonroad {

/// Version 2020a. The ego becomes the planning problem, and the other actors obstacles.
std::string write_scenario(const Scenario& scenario);

}  // namespace nearmiss::commonroad
