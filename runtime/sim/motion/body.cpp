#include "runtime/sim/motion/body.h"

#include "runtime/scenario/rear_axle.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {
namespace {

/// Brings an actor that starts in reverse to rest.
constexpr double reverse_braking = 2;

NEARMISS_PORTABLE Action within_limits(Action action, double speed, const Limits& limits) {
    const double most_curvature = limits.curvature_at(speed), traction = limits.traction();
    action.acceleration = clamped(action.acceleration, -traction, smaller(limits.acceleration, traction));
    action.curvature = clamped(action.curvature, -most_curvature, most_curvature);
    const Vec2 force{action.acceleration, action.curvature * speed * speed};
    if (dot(force, force) <= squared(traction)) return action;
    const double grip_used = norm(force) / traction;
    return {action.acceleration / grip_used, action.curvature / grip_used};
}

}  // namespace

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
    next.state.speed = speed < 0 ? smaller(0.0, speed + limits.usable(reverse_braking) * frame_seconds)
                                 : larger(0.0, speed + next.effect.acceleration * frame_seconds);
    if (next.state.speed <= 0) next.effect.acceleration = 0;

    const double travel = (speed + next.state.speed) / 2 * frame_seconds;
    if (travel == 0) return next;
    const double turn = next.effect.curvature * travel;
    if (travel * limits.rear_axle < 0) {
        // In reverse the axle leads, and the rest of the box swings round it.
        const Pose axle = body.box_pose() * Pose{{-limits.rear_axle, 0}};
        const Pose centre = axle * Pose{travel * direction_of(turn / 2), turn} * Pose{{limits.rear_axle, 0}};
        next.state = {centre.position, body.state.z, centre.heading, next.state.speed};
        next.slip = 0;
        return next;
    }
    next.slip = slip_after(body.slip, turn, travel, limits.rear_axle);
    next.state.position = body.state.position + travel * direction_of(body.state.heading + turn / 2);
    next.state.heading = wrap_angle(body.state.heading + turn);
    return next;
}

}  // namespace nearmiss::traffic
