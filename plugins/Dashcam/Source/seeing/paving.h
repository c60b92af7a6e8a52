#pragma once

#include <opencv2/core.hpp>

#include "models/scene/photo/evidence.h"
#include "models/vision/vision.h"
#include "runtime/scenario/photo.h"

namespace nearmiss::dashcam {

/// How like the ground just ahead of the camera each part of a picture is, to the vision backbone. That holds
/// for any surface and light, where features themselves would have to be learnt from real photos.
class Paving {
public:
    Paving(const vision::Patches& patches, const Photo& photo, const std::vector<vision::Detection>& users);

    /// Whether the pixel shows paved ground, or lies at its edge.
    bool is_near(Vec2 pixel) const;
    void describe(std::span<scene::Strip> strips) const;
    /// Whether that ground is grey or brown, and ends below the horizon.
    bool looks_like_road(const cv::Mat& image) const;

private:
    cv::Point cell_of(Vec2 pixel) const;
    std::optional<Vec2> open_pixel_of(Vec2 ground) const;

    const Photo& photo_;
    const std::vector<vision::Detection>& users_;
    cv::Mat features_;         ///< One row for each patch.
    cv::Mat likeness_;         ///< The grid of patches, from -1 to 1.
    std::vector<Vec2> ahead_;  ///< The pixels that are taken for road.
};

}  // namespace nearmiss::dashcam
