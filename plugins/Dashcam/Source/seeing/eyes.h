#pragma once

#include <mutex>

#include "models/scene/photo/evidence.h"
#include "models/vision/vision.h"
#include "runtime/scenario/photo.h"

namespace nearmiss::dashcam {

/// The lane that the camera is in, where paint shows it.
struct OwnLane {
    double offset = 0;  ///< Of its middle.
    double width = 0;
};

struct Sight {
    Photo photo;  ///< With the estimates of what was not given.
    scene::Evidence evidence;
    std::optional<OwnLane> lane;
};

/// Safe to share between threads. Remembers what the networks made of the last picture, so that correcting
/// its camera is quick.
class Eyes {
public:
    Eyes(Device device, const Progress& progress) : vision_(device, progress) {}

    /// Throws an `Error` if the picture shows no road.
    Sight look_at(Photo photo, const Progress& progress);

private:
    vision::Vision vision_;
    std::mutex mutex_;
    std::string jpeg_;
    std::vector<vision::Detection> detections_;
    vision::Patches patches_;
};

}  // namespace nearmiss::dashcam
