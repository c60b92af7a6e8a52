#pragma once

#include "models/scene/scene_model.h"
#include "plugins/Dashcam/Source/seeing/eyes.h"
#include "plugins/Events/Source/furnishing.h"

namespace nearmiss::dashcam {

struct PhotoRoad {
    RoadNetwork road;
    scene::Facts facts;
};

/// Samples roads with the seen actors held, takes the one that agrees best with the evidence, lays it on the
/// painted lane, and outpaints its ends for `seconds` of driving. What is `said` overrules the photo.
PhotoRoad road_for(const scene::SceneModel& model, const Sight& sight, const scene::Facts& said,
                   scene::Furnishing furnishing, double seconds, Random random, const Progress& progress);

}  // namespace nearmiss::dashcam
