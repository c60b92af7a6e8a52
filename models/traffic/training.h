#pragma once

#include "models/traffic/traffic_model.h"
#include "runtime/extension/command.h"

// Each reads the corpus in the work folder.

namespace nearmiss::traffic {

/// Where a backbone waits between its two stages.
std::filesystem::path cloned_file(const Job& job, BackboneKind backbone);

/// The first stage: imitation of single states.
Json clone_backbone(BackboneKind backbone, const Job& job, const Progress& progress);

/// The second stage, in closed loop, which writes the backbone's weights.
Json tune_backbone(BackboneKind backbone, const Job& job, const Progress& progress);

/// In closed loop, on the frozen backbone.
Json train_adapter(BackboneKind backbone, Modality modality, const Job& job, const Progress& progress);

}  // namespace nearmiss::traffic
