#include "models/traffic/motion/path.h"

#include <algorithm>

namespace nearmiss::traffic {

Path::Path(const Pose& pose) {
    const Vec2 forward = direction_of(pose.heading);
    samples_ = {{pose.position, forward, pose.heading}, {pose.position + forward, forward, pose.heading}};
}

Path::Path(const Polyline& line, double spacing, double heading) : Path({line.points().front(), heading}) {
    constexpr double shortest = 0.05;
    if (line.length() < shortest) return;
    const int last = static_cast<int>(std::ceil(line.length() / spacing));
    length_ = line.length();
    spacing_ = length_ / last;
    samples_.resize(last + 1);
    for (int i = 0; i <= last; ++i) samples_[i].point = line.point_at(i * spacing_);
    for (int i = 0; i <= last; ++i) {
        const Vec2 chord = samples_[std::min(i + 1, last)].point - samples_[std::max(i - 1, 0)].point;
        const double length = norm(chord);
        Sample& sample = samples_[i];
        const Sample& before = samples_[std::max(i - 1, 0)];
        sample.forward = length > 0 ? (1 / length) * chord : before.forward;
        sample.heading = i == 0 ? heading_of(sample.forward)
                                : before.heading + std::atan2(cross(before.forward, sample.forward),
                                                              dot(before.forward, sample.forward));
    }
}

int Path::index_at(double s) const {
    return static_cast<int>(std::clamp(s / spacing_, 0.0, static_cast<double>(samples_.size() - 2)));
}

Vec2 Path::point_at(double s, double offset) const {
    const int i = index_at(s);
    const double share = s / spacing_ - i;
    const Vec2 forward = lerp(samples_[i].forward, samples_[i + 1].forward, std::clamp(share, 0.0, 1.0));
    return lerp(samples_[i].point, samples_[i + 1].point, share) + offset * left_of(forward);
}

double Path::heading_at(double s) const {
    const int i = index_at(s);
    const double share = std::clamp(s / spacing_ - i, 0.0, 1.0);
    return samples_[i].heading + share * (samples_[i + 1].heading - samples_[i].heading);
}

double Path::curvature_at(double s, double span) const {
    return (heading_at(s + span / 2) - heading_at(s - span / 2)) / span;
}

int Path::nearest_sample(Vec2 point, int first, int last, int stride) const {
    const auto square = [&](int i) { return dot(point - samples_[i].point, point - samples_[i].point); };
    int nearest = last;
    double least = square(last);
    for (int i = first; i < last; i += stride) {
        if (square(i) >= least) continue;
        least = square(i);
        nearest = i;
    }
    return nearest;
}

PathPlace Path::locate(Vec2 point, double from, double to) const {
    constexpr int stride = 4;
    const int first = index_at(from);
    const int last = index_at(to) + 1;
    const int rough = nearest_sample(point, first, last, stride);
    const int i = nearest_sample(point, std::max(first, rough - stride), std::min(last, rough + stride), 1);
    const Vec2 away = point - samples_[i].point;
    return {i * spacing_ + dot(away, samples_[i].forward), cross(samples_[i].forward, away)};
}

std::vector<Vec2> thinned(const std::vector<Vec2>& points, double gap) {
    std::vector<Vec2> kept{points.front()};
    for (const Vec2 point : points) {
        if (distance(point, kept.back()) >= gap) kept.push_back(point);
    }
    if (kept.size() > 1) kept.back() = points.back();
    return kept;
}

}  // namespace nearmiss::traffic
