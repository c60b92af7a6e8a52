#include "plugins/Dashcam/Source/seeing/markings.h"

#include <algorithm>

#include <Eigen/Dense>
#include <opencv2/imgproc.hpp>

namespace nearmiss::dashcam {
namespace {

constexpr double paint_width = 0.15;
constexpr double farthest = 45;
constexpr double widest = 9;
constexpr double least_contrast = 14;
constexpr double bin_metres = 0.06;
constexpr double least_apart = 1.2;
constexpr double tolerance = 0.16;

struct Speck {
    Vec2 pixel;
    bool is_yellow = false;
};

/// How much brighter than both its sides a streak as wide as paint is, at each pixel below `top`.
cv::Mat ridges_of(const cv::Mat& channel, double horizon, int top, double camera_height) {
    cv::Mat ridges = cv::Mat::zeros(channel.size(), CV_32F);
    cv::Mat blurred;
    for (int row = top; row < channel.rows; ++row) {
        const double width = paint_width * (row - horizon) / camera_height;
        const int side = static_cast<int>(1.5 * width) + 2;
        cv::blur(channel.row(row), blurred, {1 + 2 * static_cast<int>(width / 4), 1});
        const auto* values = blurred.ptr<float>();
        for (int column = side; column < channel.cols - side; ++column) {
            const auto [darker, lighter] = std::minmax(values[column - side], values[column + side]);
            ridges.at<float>(row, column) = values[column] - lighter - 0.3F * (lighter - darker) -
                                            0.1F * std::min(lighter, 0.5F * (255 - lighter));
        }
    }
    return ridges;
}

std::vector<Speck> specks_in(const cv::Mat& image, const Photo& photo, Vec2 vanishing,
                             const std::function<bool(Vec2)>& may_be_painted) {
    const int top =
        std::max(0, static_cast<int>(vanishing.y + photo.lens.focal.y * photo.camera_height / farthest));
    cv::Mat colours, light, yellow;
    image.convertTo(colours, CV_32F);
    cv::transform(colours, light, cv::Matx13f(0, 0.5, 0.5));
    cv::transform(colours, yellow, cv::Matx13f(-1, 0.5, 0.5));
    const cv::Mat yellow_ridges = ridges_of(yellow, vanishing.y, top, photo.camera_height);
    const cv::Mat ridges = cv::max(ridges_of(light, vanishing.y, top, photo.camera_height), yellow_ridges);

    std::vector<Speck> specks;
    for (int row = top; row < image.rows; ++row) {
        const double below = row - vanishing.y;
        const int reach = 1 + static_cast<int>(paint_width * below / photo.camera_height);
        const int step = 1 + static_cast<int>(0.03 * below);
        const auto* values = ridges.ptr<float>(row);
        for (int column = reach; column < image.cols - reach; ++column) {
            if (values[column] < least_contrast ||
                std::max_element(values + column - reach, values + column + reach + 1) != values + column)
                continue;
            const Vec2 pixel{1.0 * column, 1.0 * row};
            const double spread = (column - vanishing.x) / below;
            // Paint goes on towards the vanishing point or away from it, and a fleck of sunlight does not.
            const auto goes_on = [&](int rows) {
                const cv::Point next(static_cast<int>(std::lround(column + spread * rows)), row + rows);
                return next.inside({0, 0, image.cols, image.rows}) &&
                       ridges.at<float>(next) > 0.4 * values[column];
            };
            const bool is_streak =
                (goes_on(step) && goes_on(2 * step)) || (goes_on(-step) && goes_on(-2 * step));
            if (is_streak && std::abs(spread) * photo.camera_height < widest && may_be_painted(pixel))
                specks.push_back({pixel, yellow_ridges.at<float>(row, column) >
                                             std::max(least_contrast, 0.4 * values[column])});
        }
    }
    return specks;
}

double spread_of(const Speck& speck, const Markings& model) {
    const double below = speck.pixel.y - model.vanishing.y;
    return (speck.pixel.x - model.vanishing.x - model.curl / below) / below;
}

/// The specks by their offset, in bins of `bin_metres` that overlap their neighbours.
std::vector<double> histogram_of(const std::vector<Speck>& specks, const Markings& model,
                                 double camera_height) {
    std::vector<double> bins(static_cast<std::size_t>(2 * widest / bin_metres));
    for (const Speck& speck : specks) {
        const auto bin = std::lround((spread_of(speck, model) * camera_height + widest) / bin_metres);
        for (long near = std::max(bin - 2, 0L); near <= std::min<long>(bin + 2, std::ssize(bins) - 1); ++near)
            bins[near] += 1 - std::abs(static_cast<double>(near - bin)) / 3;
    }
    return bins;
}

/// The heading and the bend at which the specks line up best.
Markings sharpest(const std::vector<Speck>& specks, const Photo& photo, Vec2 vanishing) {
    constexpr int steps = 8;
    const double focal = photo.lens.focal.x;
    Markings best{vanishing};
    double most = 0;
    for (int turn = -steps; turn <= steps; ++turn) {
        for (int bend = -steps; bend <= steps; ++bend) {
            const Markings model{{vanishing.x + turn * 0.006 * focal, vanishing.y},
                                 bend * 0.0004 * focal * focal * photo.camera_height};
            double sharpness = 0;
            for (const double count : histogram_of(specks, model, photo.camera_height))
                sharpness += count * count;
            sharpness *= 1 - 0.008 * std::abs(bend) - 0.002 * std::abs(turn);
            if (sharpness <= most) continue;
            most = sharpness;
            best = model;
        }
    }
    return best;
}

std::vector<Speck> specks_on(const std::vector<Speck>& specks, const Markings& model, double spread,
                             double camera_height) {
    std::vector<Speck> own = specks;
    std::erase_if(own, [&](const Speck& speck) {
        return std::abs(spread_of(speck, model) - spread) * camera_height > tolerance;
    });
    return own;
}

std::optional<Markings::Line> line_through(const std::vector<Speck>& own, const Markings& model,
                                           const Photo& photo, double spread) {
    const double depth_rows = photo.lens.focal.y * photo.camera_height;
    const auto metres_of_row = [&](double row) { return depth_rows / std::pow(row - model.vanishing.y, 2); };
    double painted = 0;
    for (const Speck& speck : own) painted += metres_of_row(speck.pixel.y);
    // A short dash counts if it is near, and so has many rows.
    if (own.size() < (0.011 * photo.lens.focal.y + 4) * (painted < 2.5 ? 1.6 : 1) || painted < 0.5)
        return std::nullopt;
    // The share of its rows that have paint tells a broken line from a whole one.
    const double edge = spread < 0 ? -model.vanishing.x : photo.lens.width - model.vanishing.x;
    const double last = std::min({photo.lens.height - model.vanishing.y, edge / spread, depth_rows / 6});
    const double first = depth_rows / 30;
    const auto count = std::ranges::count_if(own, [&](const Speck& speck) {
        return std::abs(speck.pixel.y - model.vanishing.y - (first + last) / 2) <= (last - first) / 2;
    });
    return Markings::Line{spread, static_cast<double>(count) < 0.6 * (last - first),
                          2 * std::ranges::count_if(own, &Speck::is_yellow) > std::ssize(own)};
}

void find_lines(const std::vector<Speck>& specks, const Photo& photo, Markings& model) {
    std::vector<double> bins = histogram_of(specks, model, photo.camera_height);
    const double clutter = 3 * std::reduce(bins.begin(), bins.end()) / static_cast<double>(bins.size());
    model.lines.clear();
    for (auto peak = std::ranges::max_element(bins); *peak > std::max(clutter, 4.0);
         peak = std::ranges::max_element(bins)) {
        const double spread =
            (static_cast<double>(peak - bins.begin()) * bin_metres - widest) / photo.camera_height;
        if (const auto line =
                line_through(specks_on(specks, model, spread, photo.camera_height), model, photo, spread))
            model.lines.push_back(*line);
        const auto apart = static_cast<std::ptrdiff_t>(least_apart / bin_metres);
        std::fill(peak - std::min(apart, peak - bins.begin()), peak + std::min(apart, bins.end() - peak), 0);
    }
    std::ranges::sort(model.lines, {}, &Markings::Line::spread);
}

/// Least squares for the vanishing point, the curl and the spreads. Only lines on both sides fix the horizon.
void refine(const std::vector<Speck>& specks, const Photo& photo, Markings& model) {
    const int count = static_cast<int>(model.lines.size());
    const bool moves_horizon =
        !photo.horizon_given && model.lines.front().spread < 0 && model.lines.back().spread > 0;
    const double focal = photo.lens.focal.x;
    // Unknowns are steps. The first three start with the weight of what is believed of them already.
    Eigen::MatrixXd normal = Eigen::MatrixXd::Identity(3 + count, 3 + count);
    normal.diagonal().head(3) << std::pow(150 / focal, 2), moves_horizon ? std::pow(150 / focal, 2) : 1e12,
        std::pow(3000 / (focal * focal), 2);
    Eigen::VectorXd misses = Eigen::VectorXd::Zero(3 + count);
    for (int index = 0; index < count; ++index) {
        const double spread = model.lines[index].spread;
        for (const Speck& speck : specks_on(specks, model, spread, photo.camera_height)) {
            const double below = speck.pixel.y - model.vanishing.y;
            Eigen::VectorXd slopes = Eigen::VectorXd::Zero(3 + count);
            slopes.head(3) << 1, model.curl / (below * below) - spread, 1 / below;
            slopes[3 + index] = below;
            const double weight = 1 / (1 + spread * spread);
            normal += weight * slopes * slopes.transpose();
            misses += weight * slopes * (spread_of(speck, model) - spread) * below;
        }
    }
    const Eigen::VectorXd step = normal.ldlt().solve(misses);
    // No speck may come to lie on the horizon.
    if (std::abs(step[1]) > 0.2 * focal * photo.camera_height / farthest) return;
    model.vanishing = model.vanishing + Vec2{step[0], step[1]};
    model.curl += step[2];
    for (int index = 0; index < count; ++index) model.lines[index].spread += step[3 + index];
}

}  // namespace

Markings markings_in(const cv::Mat& image, const Photo& photo, Vec2 vanishing,
                     const std::function<bool(Vec2)>& may_be_painted) {
    const std::vector<Speck> specks = specks_in(image, photo, vanishing, may_be_painted);
    Markings model = sharpest(specks, photo, vanishing);
    find_lines(specks, photo, model);
    // One broken line is too little to tell a bend from clutter.
    if (model.lines.size() == 1 && model.lines.front().is_broken) {
        model = {vanishing};
        find_lines(specks, photo, model);
        return model;
    }
    for (int round = 0; round < 3 && !model.lines.empty(); ++round) refine(specks, photo, model);
    return model.lines.empty() ? Markings{vanishing} : model;
}

}  // namespace nearmiss::dashcam
