#pragma once

#include "models/scene/scene_model.h"
#include "runtime/extension/scene_reworker.h"

namespace nearmiss::scene {

Scenario reworked(const SceneModel& model, Scenario scenario, const Extension& extension, Random random,
                  const Progress& progress);
Scenario reworked(const SceneModel& model, Scenario scenario, const Refill& refill, Random random,
                  const Progress& progress);

}  // namespace nearmiss::scene
