#include "plugins/Events/Source/layout/course.h"

#include <algorithm>

#include "plugins/Events/Source/layout/player.h"
#include "runtime/scenario/grip.h"

namespace nearmiss::scene {
namespace {

constexpr double spacing = 1;
/// The lanes beside a way are taken this far before its junction, where they are still side by side.
constexpr double before_junction = 8;

}  // namespace

Course::Course(const LaneGraph& graph, const Way& way, double grip)
    : across(graph, way, way.s_in - (way.s_out > way.s_in ? before_junction : 0)),
      s_in_(way.s_in),
      s_out_(way.s_out) {
    constexpr double reach = 1500;
    // As in runtime/story/vehicle.cpp.
    constexpr double braking_for_bend = 2.5;
    first_ = std::max(0.0, s_in_ - reach);
    const double last = std::min(way.centre.length(), s_out_ + reach);
    for (double s = first_; s <= last || points_.size() < 2; s += spacing) {
        const Pose pose = way.pose_at(s);
        const double before = points_.empty() ? pose.heading : points_.back().heading;
        points_.push_back(
            {pose.position, direction_of(pose.heading), before + wrap_angle(pose.heading - before)});
    }
    const double cornering = cornering_for(grip);
    for (std::size_t i = 0; i < points_.size(); ++i) {
        const std::size_t from = std::max<std::size_t>(i, 1) - 1, to = std::min(i + 1, points_.size() - 1);
        Point& point = points_[i];
        point.curvature =
            (points_[to].heading - points_[from].heading) / (spacing * static_cast<double>(to - from));
        point.speed_limits.fill(std::min(max_speed, std::sqrt(cornering / std::abs(point.curvature))));
    }
    const double braking = 2 * rate_for_grip(braking_for_bend, grip) * spacing;
    const auto slow_for = [&](double& limit, double next) {
        limit = std::min(limit, std::sqrt(next * next + braking));
    };
    for (std::size_t i = 1; i < points_.size(); ++i) {
        const std::size_t back = points_.size() - 1 - i;
        slow_for(points_[back].speed_limits[0], points_[back + 1].speed_limits[0]);
        slow_for(points_[i].speed_limits[1], points_[i - 1].speed_limits[1]);
    }
}

Course::Point Course::at(double s) const {
    const double place = (s - first_) / spacing, last = static_cast<double>(points_.size() - 1);
    if (!(place > 0 && place < last)) {
        Point end = place > 0 ? points_.back() : points_.front();
        end.position = end.position + (place > 0 ? place - last : place) * spacing * end.forward;
        end.curvature = 0;
        return end;
    }
    const auto index = static_cast<std::size_t>(place);
    const double share = place - static_cast<double>(index);
    const Point &a = points_[index], &b = points_[index + 1];
    const auto mix = [share](double from, double to) { return from + share * (to - from); };
    return {lerp(a.position, b.position, share),
            lerp(a.forward, b.forward, share),
            mix(a.heading, b.heading),
            mix(a.curvature, b.curvature),
            {mix(a.speed_limits[0], b.speed_limits[0]), mix(a.speed_limits[1], b.speed_limits[1])}};
}

Projection Course::project_from(double s, Vec2 point) const {
    constexpr int most_steps = 8;
    constexpr double near_enough = 1e-4, least_stretch = 0.5;
    Projection place;
    // Newton's method.
    for (int step = 0; step < most_steps; ++step) {
        const Point here = at(s);
        const Vec2 away = point - here.position;
        const double along = dot(away, here.forward);
        place = {s, cross(here.forward, away), norm(away)};
        if (std::abs(along) < near_enough) break;
        s += along / std::max(1 - here.curvature * place.offset, least_stretch);
    }
    return place;
}

Projection Course::project(Vec2 point) const {
    const Projection before = project_from(s_in_, point);
    if (s_out_ == s_in_) return before;
    const Projection after = project_from(s_out_, point);
    return after.distance < before.distance ? after : before;
}

double Course::station_turned_by(double angle) const {
    const double first = at(s_in_ - before_junction).heading;
    double s = s_in_;
    while (s < s_out_ && std::abs(at(s).heading - first) < angle) s += spacing / 4;
    return s;
}

}  // namespace nearmiss::scene
