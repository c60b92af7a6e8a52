#pragma once

#include <algorithm>
#include <filesystem>

#include "runtime/core/files.h"
#include "runtime/scenario/photo.h"

namespace nearmiss {

inline constexpr auto picture_extensions =
    std::to_array<std::string_view>({"jpg", "jpeg", "png", "webp", "bmp", "tif", "tiff"});
inline constexpr auto video_extensions =
    std::to_array<std::string_view>({"mp4", "mov", "mkv", "avi", "webm"});

inline bool is_video(const std::filesystem::path& file) {
    return std::ranges::count(video_extensions, extension_of(file)) > 0;
}
inline bool is_picture_or_video(const std::filesystem::path& file) {
    return is_video(file) || std::ranges::count(picture_extensions, extension_of(file)) > 0;
}

/// A photo to make a scenario from, and what is known of its camera. The rest is estimated.
struct PhotoOrder {
    std::filesystem::path file;
    std::optional<double> time;  ///< Of the frame, in a video.
    std::optional<std::filesystem::path> calibration;
    std::optional<double> fov;  ///< Horizontal.
    std::optional<double> camera_height;
    std::optional<double> horizon;  ///< Its row, as a share of the picture's height.
    std::optional<Photo> again;     ///< A scenario's own, in place of a file. What was given for it holds.
};

}  // namespace nearmiss
