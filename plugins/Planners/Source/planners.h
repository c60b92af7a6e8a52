#pragma once

#include "runtime/extension/planner.h"

namespace nearmiss::planners {

std::unique_ptr<Planning> cruise_control();
std::unique_ptr<Planning> careful_driver();

}  // namespace nearmiss::planners
