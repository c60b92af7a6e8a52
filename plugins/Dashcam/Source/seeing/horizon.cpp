#include "plugins/Dashcam/Source/seeing/horizon.h"

#include <opencv2/imgproc.hpp>

namespace nearmiss::dashcam {
namespace {

constexpr double car_height = 1.52;
constexpr double degree = pi / 180;
constexpr int grid = 160;
/// The most that the edges can add to a place's log-likelihood.
constexpr double weight_of_edges = 9;

struct Edge {
    Vec2 middle;
    Vec2 direction;
    double length = 0;
};

/// Neither level nor upright, since those say nothing of where the road leads.
std::vector<Edge> slanted_edges(const cv::Mat& image) {
    cv::Mat grey;
    cv::cvtColor(image, grey, cv::COLOR_BGR2GRAY);
    std::vector<cv::Vec4f> segments;
    cv::createLineSegmentDetector(cv::LSD_REFINE_STD, std::min(1.0, 900.0 / image.cols))
        ->detect(grey, segments);
    std::vector<Edge> edges;
    for (const cv::Vec4f& segment : segments) {
        const Vec2 from{segment[0], segment[1]}, to{segment[2], segment[3]};
        const double length = distance(from, to), steepness = std::abs(to.y - from.y) / length;
        if (length > image.cols / 70.0 && steepness > std::sin(7 * degree) &&
            steepness < std::sin(80 * degree))
            edges.push_back({lerp(from, to, 0.5), (1 / length) * (to - from), length / image.cols});
    }
    return edges;
}

double support_for(Vec2 point, const std::vector<Edge>& edges) {
    // Lines from one side alone meet anywhere along themselves, so both sides count for more together.
    std::array<double, 2> sides{};
    for (const Edge& edge : edges) {
        const Vec2 way = point - edge.middle;
        const double miss = cross(edge.direction, way) / (norm(way) * 1.3 * degree + 1.5);
        if (std::abs(miss) < 3)
            sides[way.x > 0] += edge.length * std::exp(-miss * miss / 2) * (way.y < 0 ? 1 : 0.5);
    }
    return sides[0] + sides[1] + 2 * std::sqrt(sides[0] * sides[1]);
}

/// The log of a bell with long tails.
double doubting(double deviations) {
    return -std::log1p(deviations * deviations / 2);
}

bool is_whole_car(const vision::Detection& user, const Lens& lens) {
    return user.thing == vision::Thing::car && user.low.y > 2 && user.high.y < lens.height - 4 &&
           user.height() > lens.focal.y / 50;
}

}  // namespace

Vec2 vanishing_point(const cv::Mat& image, const Photo& photo, const std::vector<vision::Detection>& users) {
    const Lens& lens = photo.lens;
    const std::vector<Edge> edges = slanted_edges(image);
    std::vector<std::pair<Vec2, double>> places;
    double most = 0;
    for (int row = 0; row < (photo.horizon_given ? 1 : grid); ++row) {
        for (int column = 0; column < grid; ++column) {
            const Vec2 point{(0.25 + 0.5 * column / grid) * lens.width,
                             photo.horizon_given ? photo.horizon : (0.15 + 0.65 * row / grid) * lens.height};
            most = std::max(most, places.emplace_back(point, support_for(point, edges)).second);
        }
    }
    const auto likelihood = [&](const std::pair<Vec2, double>& place) {
        const auto& [point, support] = place;
        double sum = weight_of_edges * support / (most + 0.5) +
                     doubting((point.y - lens.centre.y) / (2 * degree * lens.focal.y)) +
                     doubting((point.x - lens.centre.x) / (2.5 * degree * lens.focal.x));
        for (const vision::Detection& user : users) {
            if (!is_whole_car(user, lens)) continue;
            const double expected = user.high.y - user.height() * photo.camera_height / car_height;
            sum += doubting((point.y - expected) /
                            ((photo.height_given ? 0.1 : 0.2) * user.height() + 0.5 * degree * lens.focal.y));
        }
        return sum;
    };
    return std::ranges::max(places, {}, likelihood).first;
}

std::vector<double> heights_by_cars(const Photo& photo, const std::vector<vision::Detection>& users) {
    std::vector<double> heights;
    for (const vision::Detection& user : users) {
        if (is_whole_car(user, photo.lens) && user.high.y > photo.horizon + user.height() / 3)
            heights.push_back(car_height * (user.high.y - photo.horizon) / user.height());
    }
    return heights;
}

}  // namespace nearmiss::dashcam
