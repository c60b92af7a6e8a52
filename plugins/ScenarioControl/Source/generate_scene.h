#pragma once

#include "plugins/ScenarioControl/Source/reading.h"

namespace nearmiss::scene {

/// The shipped pipeline: reads the prompt, samples a road or takes the map, lays out the event, samples the
/// traffic around it, and accounts for the result. See docs/scene-model.md.
Scenario generate_scene(const Models& models, const SceneRequest& request, const Progress& progress);

}  // namespace nearmiss::scene
