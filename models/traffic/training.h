#pragma once

#include "runtime/extension/command.h"

namespace nearmiss::traffic {

/// Clones the backbone from the corpus in the work folder, and writes its weights.
Json train_backbone(const Job& job, const Progress& progress);

/// Trains the sketch adapter in closed loop on the frozen backbone, and writes its weights.
Json train_adapter(const Job& job, const Progress& progress);

}  // namespace nearmiss::traffic
