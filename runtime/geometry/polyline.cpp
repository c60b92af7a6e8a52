#include "runtime/geometry/polyline.h"

#include <algorithm>

namespace nearmiss {

Polyline::Polyline(std::vector<Vec2> points) : points_(std::move(points)), stations_(points_.size()) {
    for (std::size_t i = 1; i < points_.size(); ++i) {
        stations_[i] = stations_[i - 1] + distance(points_[i - 1], points_[i]);
    }
}

Polyline::Place Polyline::locate(double s) const {
    if (!(length() > 0)) return {};
    // Both searches skip repeated points, whose segment has no direction.
    const auto end = s < length() ? std::ranges::upper_bound(stations_, std::max(s, 0.0))
                                  : std::ranges::lower_bound(stations_, length());
    const auto to = static_cast<std::size_t>(end - stations_.begin());
    const double share = (s - stations_[to - 1]) / (stations_[to] - stations_[to - 1]);
    return {to - 1, to, std::clamp(share, 0.0, 1.0)};
}

Vec2 Polyline::point_at(double s) const {
    const Place place = locate(s);
    return lerp(points_[place.from], points_[place.to], place.share);
}

Pose Polyline::pose_at(double s) const {
    const Place place = locate(s);
    const Vec2 from = points_[place.from];
    const Vec2 to = points_[place.to];
    return {lerp(from, to, place.share), heading_of(to - from)};
}

double Polyline::value_at(std::span<const double> values, double s) const {
    const Place place = locate(s);
    return std::lerp(values[place.from], values[place.to], place.share);
}

Projection Polyline::project(Vec2 point) const {
    Projection nearest{.distance = distance(point, points_.front())};
    for (std::size_t i = 1; i < points_.size(); ++i) {
        const double span = stations_[i] - stations_[i - 1];
        if (span <= 0) continue;
        const Vec2 forward = (1 / span) * (points_[i] - points_[i - 1]);
        const Vec2 relative = point - points_[i - 1];
        const double along = std::clamp(dot(relative, forward), 0.0, span);
        const double away = norm(relative - along * forward);
        if (away <= nearest.distance) nearest = {stations_[i - 1] + along, cross(forward, relative), away};
    }
    return nearest;
}

Polyline Polyline::resampled(int count) const {
    std::vector<Vec2> even;
    for (int i = 0; i < count; ++i) even.push_back(point_at(length() * i / (count - 1)));
    return Polyline(std::move(even));
}

}  // namespace nearmiss
