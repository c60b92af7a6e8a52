#include "plugins/Planners/Source/cruising.h"

#include "runtime/lanes/onward.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::planners {
namespace {

constexpr double gentle = 2;
constexpr double cornering = 3;
constexpr double standstill_gap = 2;

double braking_to(double speed, double goal, double metres) {
    return (goal * goal - speed * speed) / (2 * std::max(metres, 0.1));
}

}  // namespace

double Relation::ttc() const {
    return closing > 0 ? std::max(gap, 0.0) / closing : HUGE_VAL;
}

Relation relation_to(const Sighting& other, const Situation& situation) {
    const Size &size = other.actor->size, &own = situation.ego.size;
    const Vec2 facing = direction_of(other.angle);
    const double length = size.length * std::abs(facing.x) + size.width * std::abs(facing.y),
                 width = size.length * std::abs(facing.y) + size.width * std::abs(facing.x);
    const Vec2 velocity = other.state.speed * facing;
    return {other.ahead - (length + own.length) / 2, std::abs(other.left) - (width + own.width) / 2,
            velocity.x, situation.state.speed - velocity.x, other.left > 0 ? -velocity.y : velocity.y};
}

double wanted_speed(const Situation& situation) {
    constexpr double rolling = 1, town_speed = 50 / 3.6;
    const double start = situation.ego.start.speed;
    return start >= rolling ? start : situation.speed_limit.value_or(town_speed);
}

double free_acceleration(const Situation& situation) {
    constexpr int chord = 6;
    const double speed = situation.state.speed, wanted = wanted_speed(situation);
    const double easy = rate_for_grip(gentle, situation.friction);
    double acceleration = std::clamp(wanted - speed, -easy, easy);
    for (int metres = 0; metres < speed * speed / (2 * easy) + chord; metres += chord / 2) {
        const double s = situation.along + metres;
        const double curvature = std::abs(wrap_angle(smooth_pose_at(situation.route, s + chord).heading -
                                                     smooth_pose_at(situation.route, s).heading)) /
                                 chord;
        const double safe =
            std::sqrt(rate_for_grip(cornering, situation.friction) / std::max(curvature, 1e-5));
        const double needed = braking_to(speed, safe, std::max<double>(metres, speed));
        if (needed < -easy / 2 || metres == 0)
            acceleration = std::min(acceleration, std::max(needed, -2 * easy));
    }
    return acceleration;
}

double following_acceleration(const Situation& situation, const Relation& leader, double headway,
                              double most_braking) {
    const double spare = leader.gap - standstill_gap;
    const double tracking = 0.25 * (spare - headway * situation.state.speed) - 0.8 * leader.closing;
    const double matching = leader.closing > 0 ? braking_to(leader.closing, 0, spare) : 0;
    return std::max(
        matching < -rate_for_grip(gentle, situation.friction) / 2 ? std::min(tracking, matching) : tracking,
        -most_braking);
}

double lawful_acceleration(const Situation& situation) {
    const double hardest = std::min(5.0, traction_for(situation.friction)),
                 easy = rate_for_grip(gentle, situation.friction);
    const double free = free_acceleration(situation);
    if (!situation.light || situation.light->light < Light::amber) return free;
    const double needed = braking_to(situation.state.speed, 0, situation.light->metres - 0.5);
    if (needed < -hardest) return free;
    // The braking that is needed fades with the speed, which would let it creep over the line in a long wait.
    if (situation.light->metres < 1) return std::min(needed, -easy);
    return needed < -easy / 2 || situation.light->metres < standstill_gap ? std::min(free, needed) : free;
}

}  // namespace nearmiss::planners
