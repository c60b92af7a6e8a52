#pragma once

#include "plugins/ScenarioControl/Source/reading.h"

namespace nearmiss::scene {

/// The shipped pipeline: reads the prompt, samples a road or takes the map, lays out the event, samples the
/// traffic around it, and accounts for the result. See docs/scene-model.md.
Scenario generate_scene(const Models& models, const SceneRequest& request, const Progress& progress);

/// With the weather, the light and the surface that a request's `scene` names.
Conditions conditions_for(const Fields& scene, Conditions conditions);

}  // namespace nearmiss::scene
