#pragma once

#include "runtime/plugin/module.h"

namespace nearmiss {

/// Registers what `nearmiss train` and `eval` can do with the traffic models.
void add_traffic_jobs(ModuleContext& context);

}  // namespace nearmiss
