#pragma once

#include <string>

#include "runtime/scenario/scenario.h"

namespace nearmiss::waymo {

/// From the bytes of one record.
Scenario scenario_in(const std::string& record);

}  // namespace nearmiss::waymo
