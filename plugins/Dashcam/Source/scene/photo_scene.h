#pragma once

#include "plugins/Dashcam/Source/seeing/eyes.h"
#include "plugins/ScenarioControl/Source/reading.h"

namespace nearmiss::dashcam {

/// The scenario that a photo shows, completed where it shows nothing. See docs/photos.md.
Scenario scene_of(const scene::Models& models, const Sight& sight, const SceneRequest& request,
                  const Progress& progress);

}  // namespace nearmiss::dashcam
