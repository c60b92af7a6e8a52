#include "models/traffic/motion/body.h"

#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {
namespace {

/// Brings an actor that starts in reverse to rest.
constexpr double reverse_braking = 2;

Action within_limits(Action action, double speed, const Limits& limits) {
    const double most_curvature = limits.curvature_at(speed);
    action.acceleration = std::clamp(action.acceleration, -limits.braking, limits.acceleration);
    action.curvature = std::clamp(action.curvature, -most_curvature, most_curvature);
    const double grip_used = norm({action.acceleration, action.curvature * speed * speed}) / limits.braking;
    if (grip_used <= 1) return action;
    return {action.acceleration / grip_used, action.curvature / grip_used};
}

}  // namespace

double Limits::curvature_at(double speed) const {
    return speed * speed * curvature > lateral ? lateral / (speed * speed) : curvature;
}

Limits limits_of(ActorType type) {
    if (goes_on_foot(type))
        return {.acceleration = 5, .braking = 7, .lateral = 5, .curvature = 3, .creep = 1};
    if (type == ActorType::bicycle || type == ActorType::motorbike) {
        const double acceleration = type == ActorType::bicycle ? 3 : 6;
        return {.acceleration = acceleration, .braking = 8, .lateral = 7, .curvature = 0.5, .creep = 2};
    }
    if (type == ActorType::truck || type == ActorType::bus) {
        return {.acceleration = 3, .braking = 8, .lateral = 6, .curvature = 0.2, .creep = 3};
    }
    return {.acceleration = 5, .braking = 9.5, .lateral = 8, .curvature = 0.25, .creep = 3};
}

ActorState turned_round(ActorState state) {
    state.heading = wrap_angle(state.heading + pi);
    state.speed = 0 - state.speed;  // Unlike negation, this does not turn 0 into -0.
    return state;
}

Body advanced(const Body& body, const Action& action, const Limits& limits) {
    const double speed = body.state.speed;
    const Action asked = within_limits(action, speed, limits);
    Body next = body;
    next.effect = within_limits({std::lerp(body.effect.acceleration, asked.acceleration, action_response),
                                 std::lerp(body.effect.curvature, asked.curvature, action_response)},
                                speed, limits);
    next.state.speed = speed < 0 ? std::min(0.0, speed + reverse_braking * frame_seconds)
                                 : std::max(0.0, speed + next.effect.acceleration * frame_seconds);
    if (next.state.speed <= 0) next.effect.acceleration = 0;

    const double travel = (speed + next.state.speed) / 2 * frame_seconds;
    if (travel == 0) return next;
    const double turn = next.effect.curvature * travel;
    next.state.position = body.state.position + travel * direction_of(body.state.heading + turn / 2);
    next.state.heading = wrap_angle(body.state.heading + turn);
    return next;
}

}  // namespace nearmiss::traffic
