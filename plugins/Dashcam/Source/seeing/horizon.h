#pragma once

#include <opencv2/core.hpp>

#include "models/vision/vision.h"
#include "runtime/scenario/photo.h"

namespace nearmiss::dashcam {

/// The pixel at which the road vanishes: where long edges meet, as high as the cars' roofs suggest.
Vec2 vanishing_point(const cv::Mat& image, const Photo& photo, const std::vector<vision::Detection>& users);

/// The camera's height by each car that is seen whole, from the usual height of one.
std::vector<double> heights_by_cars(const Photo& photo, const std::vector<vision::Detection>& users);

}  // namespace nearmiss::dashcam
