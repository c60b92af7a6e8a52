#pragma once

#include "models/scene/data/examples.h"
#include "models/scene/photo/evidence.h"

namespace nearmiss::scene {

/// In a forward crop the camera stands here, and its actors are those in view within `photo_range`.
inline constexpr Pose camera_in_crop = seam;
inline constexpr double photo_range = 60;

struct PhotoExample {
    Example example;
    Cues cues;
};

/// A scene as a car in it would see it, with the misses and errors of real evidence.
PhotoExample made_photo(const SceneMaker& maker, Random& random);

}  // namespace nearmiss::scene
