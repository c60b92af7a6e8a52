#pragma once

#include "plugins/OpenScenario/Source/story/export_context.h"

namespace nearmiss::openscenario {

/// OpenSCENARIO has no condition on sight. This gives conditions that hold when it did in the rollout, and
/// notes the loss. `is_alone` says that its group has no other condition, so that only its first moment
/// matters.
Trigger stand_in_for_visible(ExportContext& context, const Clause& condition, bool is_alone);

}  // namespace nearmiss::openscenario
