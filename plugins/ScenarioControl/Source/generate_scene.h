#pragma once

#include "models/scene/scene_model.h"
#include "runtime/extension/scene_generator.h"

namespace nearmiss::scene {

/// The shipped pipeline: reads the prompt, samples a road or takes the map, samples its traffic, makes both
/// exact, and accounts for the result. See docs/scene-model.md.
Scenario generate_scene(const SceneModel& model, const SceneRequest& request, const Progress& progress);

}  // namespace nearmiss::scene
