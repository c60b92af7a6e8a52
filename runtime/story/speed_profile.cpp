#include "runtime/story/motion.h"

// A speed profile is a polyline of speed over time. If it is limited, the limits on jerk round its corners.

namespace nearmiss::story {
namespace {

constexpr double instant = 1e-9;

/// x is the time, and y the speed.
using Corners = std::vector<Vec2>;

double slope_between(Vec2 from, Vec2 to) {
    return (to.y - from.y) / std::max(to.x - from.x, instant);
}

/// How long it takes to change the acceleration by `change`.
double ramp_seconds(double change, const Limits& limits) {
    return change > 0 ? change / limits.rising_jerk : -change / limits.falling_jerk;
}

Corners corners_of(const Term& action, double first_speed, double base, const Limits& limits) {
    Corners corners{{0, first_speed}};
    for (const Term* entry : action.all("entry")) {
        const double speed = std::clamp(base + entry->number("speed"), -limits.speed, limits.speed);
        const double change = speed - corners.back().y;
        const double least = change > 0 ? change / limits.acceleration : -change / limits.braking;
        corners.push_back({corners.back().x + std::max(entry->number("time", 0), least), speed});
    }
    return corners;
}

/// One target is reached in its time, with no acceleration left, or else as soon as the limits allow.
Corners to_single_target(Vec2 start, Vec2 target, const Limits& limits) {
    const double change = std::abs(target.y - start.y), sign = target.y > start.y ? 1 : -1;
    if (change == 0) return {start, target};
    // With a peak acceleration a, the change is a * (time - a * lag).
    const double lag = (1 / limits.rising_jerk + 1 / limits.falling_jerk) / 2;
    const double room = target.x * target.x - 4 * lag * change;
    const double peak =
        std::min(room >= 0 ? 2 * change / (target.x + std::sqrt(room)) : std::sqrt(change / lag),
                 sign > 0 ? limits.acceleration : limits.braking);
    const double begin = ramp_seconds(sign * peak, limits) / 2;
    return {start, {begin, start.y}, {begin + change / peak, target.y}};
}

/// The first leg starts from the present acceleration, and so meets the second leg later.
Corners with_first_ramp(Corners corners, double acceleration, const Limits& limits) {
    const double first = slope_between(corners[0], corners[1]),
                 second = slope_between(corners[1], corners[2]);
    const double begin = ramp_seconds(first - acceleration, limits) / 2;
    const double late = first == second ? 0 : (first - acceleration) * begin / (first - second);
    if (corners[1].x + late <= begin || corners[1].x + late >= corners[2].x) return corners;
    corners[1] = corners[1] + Vec2{late, second * late};
    corners.insert(corners.begin() + 1, {begin, corners[0].y + acceleration * begin});
    return corners;
}

/// A parabola that takes the place of a corner.
struct Rounding {
    double time = 0;
    double half_span = 0;
    double change = 0;  ///< Of the acceleration.

    double added_at(double now) const {
        const double within = half_span - std::abs(now - time);
        return within > 0 ? change * within * within / (4 * half_span) : 0;
    }
};

std::vector<Rounding> roundings_of(const Corners& corners, const Limits& limits) {
    std::vector<Rounding> roundings;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const bool is_last = i + 1 == corners.size();
        const double change = (is_last ? 0 : slope_between(corners[i], corners[i + 1])) -
                              slope_between(corners[i - 1], corners[i]);
        // It reaches no further than the corners beside it.
        const double room =
            std::min(corners[i].x - corners[i - 1].x, is_last ? never : corners[i + 1].x - corners[i].x);
        const double half_span = std::min(ramp_seconds(change, limits) / 2, room);
        if (half_span > instant) roundings.push_back({corners[i].x, half_span, change});
    }
    return roundings;
}

}  // namespace

Motion speed_profile_motion(const Term& action, Entity& entity, World& world) {
    const bool follows = action.flag("is_limited");
    const Limits limits(action);
    Corners corners = corners_of(action, entity.speed,
                                 action.has("other") ? world.entities[action.other()].speed : 0, limits);
    std::vector<Rounding> roundings;
    if (follows && corners.size() > 1) {
        // It cannot jump to a speed at time 0.
        if (corners.size() > 2 && action.at("entry").number("time", 1) == 0) {
            const double jump = corners[1].x;
            corners.erase(corners.begin() + 1);
            for (std::size_t i = 1; i < corners.size(); ++i) corners[i].x -= jump;
        }
        corners = corners.size() == 2 ? to_single_target(corners[0], corners[1], limits)
                                      : with_first_ramp(corners, entity.acceleration, limits);
        roundings = roundings_of(corners, limits);
    }
    const double end = roundings.empty()
                           ? corners.back().x
                           : std::max(corners.back().x, roundings.back().time + roundings.back().half_span);
    const auto step = [corners, roundings, end, time = 0.0](Entity& own, World& /*now*/,
                                                            double seconds) mutable {
        time += seconds;
        const auto next = std::ranges::upper_bound(corners, time + instant, {}, &Vec2::x);
        own.speed = next == corners.end() ? corners.back().y
                                          : next[-1].y + slope_between(next[-1], *next) * (time - next[-1].x);
        for (const Rounding& rounding : roundings) own.speed += rounding.added_at(time);
        return time + instant >= end;
    };
    return {.sets_speed = true, .step = step, .is_timed = true};
}

}  // namespace nearmiss::story
