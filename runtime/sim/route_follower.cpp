#include "runtime/sim/route_follower.h"

#include <algorithm>

#include "runtime/lanes/onward.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/rear_axle.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss {
namespace {

constexpr double tightest_curvature = 0.25;

/// In one frame, without starting to reverse.
double metres_covered(double speed, double acceleration) {
    const double later = speed + acceleration * frame_seconds;
    return later > 0 || acceleration == 0 ? (speed + later) / 2 * frame_seconds
                                          : speed * speed / (-2 * acceleration);
}

/// What the friction circle leaves for one direction when the other takes `used`.
double traction_left(double traction, double used) {
    return std::sqrt(std::max(traction * traction - used * used, 0.0));
}

}  // namespace

RouteFollower::RouteFollower(Polyline route, const Actor& actor, double grip,
                             std::optional<double> max_steering_rate)
    : route_(std::move(route)),
      rear_axle_(rear_axle_of(actor.type, actor.size)),
      grip_(grip),
      max_steering_rate_(max_steering_rate) {}

/// Over a second's travel, so that the corners of a polyline do not count as bends.
double RouteFollower::route_curvature(double speed) const {
    const double span = std::max(2.0, speed / 2), s = std::max(along_, span);
    const Vec2 before = route_.point_at(s) - route_.point_at(s - span),
               after = route_.point_at(s + span) - route_.point_at(s);
    return std::atan2(cross(before, after), dot(before, after)) / span;
}

double RouteFollower::pursuit_curvature(const Pose& course, double speed) const {
    // With less grip it has to look further ahead, or it would overshoot.
    const Vec2 aim = inverse(course) * route_.point_at(along_ + std::max(6.0, speed / std::sqrt(grip_)));
    return std::clamp(2 * aim.y / (dot(aim, aim) + 1e-6), -tightest_curvature, tightest_curvature);
}

/// The one that brings about the steering's slip angle within `metres`.
double RouteFollower::steered_curvature(double steering, double metres) const {
    steering = std::clamp(steering, -tightest_curvature, tightest_curvature);
    if (rear_axle_ <= 0 || metres <= 0) return steering;
    const double unsteered = slip_after(slip_, 0, metres, rear_axle_);
    const double per_radian = slip_after(slip_, 1, metres, rear_axle_) - unsteered;
    return (std::atan(rear_axle_ * steering) - unsteered) / per_radian / metres;
}

std::optional<double> RouteFollower::within_steering_rate(std::optional<double> steering, const Pose& course,
                                                          double speed) {
    // The box's centre lies midway between the axles.
    const double wheelbase = 2 * rear_axle_, step = *max_steering_rate_ * frame_seconds;
    const auto angle_for = [&](double curvature) {
        return std::atan(wheelbase * std::clamp(curvature, -tightest_curvature, tightest_curvature));
    };
    const double on_route = angle_for(route_curvature(speed)), before = wheel_angle_.value_or(on_route);
    if (!steering && is_on_route_ && std::abs(on_route - before) <= step) {
        wheel_angle_ = on_route;
        return std::nullopt;
    }
    wheel_angle_ = std::clamp(angle_for(steering.value_or(pursuit_curvature(course, speed))), before - step,
                              before + step);
    return std::tan(*wheel_angle_) / wheelbase;
}

ActorState RouteFollower::next(ActorState state, double acceleration, std::optional<double> steering) {
    const double traction = traction_for(grip_), speed = state.speed;
    const Pose course{state.position, wrap_angle(state.heading + slip_)};
    acceleration = std::clamp(acceleration, -traction, traction);
    if (max_steering_rate_ && rear_axle_ > 0) steering = within_steering_rate(steering, course, speed);
    is_on_route_ &= !steering;
    double curvature = steering       ? steered_curvature(*steering, metres_covered(speed, acceleration))
                       : is_on_route_ ? route_curvature(speed)
                                      : pursuit_curvature(course, speed);

    // Cornering comes first, as with ABS. Half of the traction stays for braking, or a vehicle that is too
    // fast for a bend could never slow down.
    const double lateral = std::abs(curvature) * speed * speed;
    const double most_along = std::max(traction_left(traction, lateral), traction / 2);
    acceleration = std::clamp(acceleration, -most_along, most_along);
    const double most_lateral = traction_left(traction, acceleration);
    constexpr double rounding = 1e-3;
    if (is_on_route_ && lateral > most_lateral + rounding) {
        is_on_route_ = false;
        curvature = pursuit_curvature(course, speed);
    }

    const double metres = metres_covered(speed, acceleration);
    state.speed = std::max(speed + acceleration * frame_seconds, 0.0);
    if (metres <= 0) return state;
    const double most_turn = most_lateral * frame_seconds * frame_seconds / metres;
    const double turn = std::clamp(metres * curvature, -most_turn, most_turn);
    const Pose moved = is_on_route_ ? smooth_pose_at(route_, along_ + metres)
                                    : course * Pose{metres * direction_of(turn / 2), turn};
    along_ = is_on_route_ ? along_ + metres : route_.project(moved.position).s;
    if (is_on_route_ && rear_axle_ > 0 && moved.position != course.position) {
        // A route may have corners, at which the step and the route's smoothed heading differ.
        const double step = heading_of(moved.position - course.position);
        slip_ = slip_after(wrap_angle(step - state.heading), 0, distance(moved.position, course.position),
                           rear_axle_) +
                wrap_angle(moved.heading - step);
    } else {
        slip_ = slip_after(slip_, turn, metres, rear_axle_);
    }
    return {moved.position, state.z, wrap_angle(moved.heading - slip_), state.speed};
}

std::optional<ActorState> RouteFollower::place(const ActorState& state, ActorState wanted,
                                               double most_acceleration) {
    // Room for another way of integrating, in m/s and in radians.
    constexpr double speed_margin = 0.25, turn_margin = 0.01, rounding = 1e-3;
    const Vec2 moved = wanted.position - state.position;
    const Vec2 mean_velocity = (1 / frame_seconds) * rotated(moved, -(state.heading + slip_));
    const Vec2 acceleration = (1 / frame_seconds) * Vec2{wanted.speed - state.speed, mean_velocity.y};
    const auto [slower, faster] = std::minmax(state.speed, wanted.speed);
    const bool is_possible = norm(acceleration) <= traction_for(grip_) + rounding &&
                             acceleration.x <= most_acceleration + rounding &&
                             mean_velocity.x >= std::max(slower - speed_margin, -rounding) &&
                             mean_velocity.x <= faster + speed_margin &&
                             std::abs(wrap_angle(wanted.heading - state.heading)) <=
                                 tightest_curvature * norm(moved) + turn_margin;
    if (!is_possible) return std::nullopt;
    is_on_route_ = false;
    along_ = route_.project(wanted.position).s;
    slip_ = norm(moved) > rounding ? wrap_angle(heading_of(moved) - wanted.heading) : 0;
    wanted.z = state.z;
    return wanted;
}

}  // namespace nearmiss
