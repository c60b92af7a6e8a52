#pragma once

#include "models/scene/photo/evidence.h"
#include "models/vision/vision.h"
#include "runtime/scenario/photo.h"

namespace nearmiss::dashcam {

/// The 3D boxes that best explain the 2D ones, given the usual sizes of things and a nearly level ground.
/// The nearest come first, and none overlap.
std::vector<Actor> lifted(const std::vector<vision::Detection>& users, const Photo& photo,
                          const scene::Course& course);

}  // namespace nearmiss::dashcam
