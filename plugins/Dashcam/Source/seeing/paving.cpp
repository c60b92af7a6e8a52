#include "plugins/Dashcam/Source/seeing/paving.h"

#include <algorithm>

namespace nearmiss::dashcam {
namespace {

/// The cosine between patches at which paved and unpaved are equally likely, and its spread.
constexpr double border = 0.55;
constexpr double spread = 0.2;
constexpr std::size_t enough_spots = 12;

}  // namespace

Paving::Paving(const vision::Patches& patches, const Photo& photo,
               const std::vector<vision::Detection>& users)
    : photo_(photo),
      users_(users),
      features_(cv::Mat(patches.values, true).reshape(1, patches.rows * patches.columns)),
      likeness_(cv::Mat::zeros(patches.rows, patches.columns, CV_32F)) {
    // From where a bonnet no longer hides it.
    for (int metres = 6; metres < 25 && ahead_.size() < enough_spots; ++metres) {
        for (const double aside : {-0.6, 0.0, 0.6}) {
            if (const auto pixel = open_pixel_of({1.0 * metres, aside})) ahead_.push_back(*pixel);
        }
    }
    if (ahead_.empty()) return;
    cv::Mat mean = cv::Mat::zeros(1, vision::patch_width, CV_32F);
    for (const Vec2 pixel : ahead_)
        mean += features_.row(cell_of(pixel).y * patches.columns + cell_of(pixel).x);
    const cv::Mat scaled = (features_ * mean.t() / cv::norm(mean) - border) / spread;
    likeness_ = cv::min(cv::max(scaled.reshape(1, patches.rows), -1), 1);
}

cv::Point Paving::cell_of(Vec2 pixel) const {
    return {static_cast<int>(pixel.x * likeness_.cols / photo_.lens.width),
            static_cast<int>(pixel.y * likeness_.rows / photo_.lens.height)};
}

std::optional<Vec2> Paving::open_pixel_of(Vec2 ground) const {
    const Vec2 pixel = photo_.pixel_of(raised(ground, 0));
    const bool shows = photo_.faces(ground) && pixel.y >= 0 && pixel.y < photo_.lens.height &&
                       std::ranges::none_of(users_, [&](const auto& user) { return user.holds(pixel); });
    return shows ? std::optional(pixel) : std::nullopt;
}

bool Paving::is_near(Vec2 pixel) const {
    double most = 0;
    cv::minMaxLoc(likeness_(cv::Rect(cell_of(pixel) - cv::Point(1, 0), cv::Size(3, 2)) &
                            cv::Rect({}, likeness_.size())),
                  nullptr, &most);
    return most > -0.3 && std::ranges::none_of(users_, [&](const auto& user) { return user.holds(pixel); });
}

void Paving::describe(std::span<scene::Strip> strips) const {
    for (std::size_t index = 0; index < strips.size(); ++index) {
        for (int cell = 0; cell < scene::strip_cells; ++cell) {
            const auto pixel = open_pixel_of(scene::Strip::place_of(index, cell));
            if (!pixel) continue;
            const cv::Point patch = cell_of(*pixel);
            strips[index].paving[cell] = likeness_.at<float>(patch);
            const auto* feature = features_.ptr<float>(patch.y * likeness_.cols + patch.x);
            for (int i = 0; i < vision::patch_width; ++i)
                strips[index].look[i % scene::look_width] += feature[i] / 4;
        }
    }
}

bool Paving::looks_like_road(const cv::Mat& image) const {
    if (ahead_.empty() || likeness_.rows < 2) return false;
    cv::Vec3d colour;
    for (const Vec2 pixel : ahead_)
        colour += cv::Vec3d(image.at<cv::Vec3b>(static_cast<int>(pixel.y), static_cast<int>(pixel.x))) /
                  static_cast<double>(ahead_.size());
    const auto [blue, green, red] = colour.val;
    const bool is_drab =
        std::abs(red - blue) < 30 + 0.25 * green && std::abs(green - (red + blue) / 2) < 6 + 0.08 * green;
    const int horizon = std::clamp(cell_of({0, photo_.horizon}).y, 1, likeness_.rows - 1);
    const auto share_paved = [](const cv::Mat& part) {
        return cv::countNonZero(part > 0) / static_cast<double>(part.total());
    };
    return is_drab && share_paved(likeness_.rowRange(0, horizon)) < 0.12 &&
           share_paved(likeness_.rowRange(horizon, likeness_.rows)) > 0.12;
}

}  // namespace nearmiss::dashcam
