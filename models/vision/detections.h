#pragma once

#include "models/vision/vision.h"

namespace nearmiss::vision {

/// One box for each road user: without doubts, doubles, the camera's own bonnet, people inside vehicles, and
/// two-wheelers that nobody rides. A rider and the ride are one box.
std::vector<Detection> road_users_in(const std::vector<Detection>& detections, int width, int height);

}  // namespace nearmiss::vision
