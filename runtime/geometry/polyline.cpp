#include "runtime/geometry/polyline.h"

#include <algorithm>

namespace nearmiss {

Polyline::Polyline(std::vector<Vec2> points) : points_(std::move(points)), stations_(points_.size()) {
    for (std::size_t i = 1; i < points_.size(); ++i) {
        stations_[i] = stations_[i - 1] + distance(points_[i - 1], points_[i]);
    }
}

Vec2 Polyline::point_at(double s) const {
    return view().point_at(s);
}

Pose Polyline::pose_at(double s) const {
    const LineView::Place place = view().locate(s);
    const Vec2 from = points_[place.from];
    const Vec2 to = points_[place.to];
    return {lerp(from, to, place.share), heading_of(to - from)};
}

double Polyline::chord_heading(double s, double reach) const {
    return heading_of(point_at(s + reach) - point_at(s - reach));
}

double Polyline::turn() const {
    return wrap_angle(pose_at(length()).heading - pose_at(0).heading);
}

double Polyline::value_at(std::span<const double> values, double s) const {
    return view().value_at(values, s);
}

Projection Polyline::project(Vec2 point) const {
    return view().project(point);
}

Polyline Polyline::resampled(int count) const {
    std::vector<Vec2> even;
    for (int i = 0; i < count; ++i) even.push_back(point_at(length() * i / (count - 1)));
    return Polyline(std::move(even));
}

}  // namespace nearmiss
