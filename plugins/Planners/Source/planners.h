#pragma once

#include "runtime/extension/planner.h"

namespace nearmiss::planners {

std::unique_ptr<Planning> cruise_control();
std::unique_ptr<Planning> careful_driver();
std::unique_ptr<Planning> child_process(const std::string& command);

}  // namespace nearmiss::planners
