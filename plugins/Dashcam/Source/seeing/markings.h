#pragma once

#include <functional>

#include <opencv2/core.hpp>

#include "runtime/scenario/photo.h"

namespace nearmiss::dashcam {

/// Painted lines as the picture has them. `below` rows under the horizon, one is at the column
/// vanishing.x + spread·below + curl/below. Its spread is its offset to the right, in camera heights.
struct Markings {
    struct Line {
        double spread = 0;
        bool is_broken = false;
        bool is_yellow = false;
    };

    Vec2 vanishing;
    double curl = 0;
    std::vector<Line> lines;  ///< From left to right.
};

/// Finds thin bright streaks that lead to about `vanishing`, and moves that to where they do meet.
Markings markings_in(const cv::Mat& image, const Photo& photo, Vec2 vanishing,
                     const std::function<bool(Vec2)>& may_be_painted);

}  // namespace nearmiss::dashcam
