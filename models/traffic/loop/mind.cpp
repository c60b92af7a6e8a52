#include "models/traffic/loop/mind.h"

#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {
namespace {

/// The slip angle of a played step. Its direction and its turn each imply one, and noise or a slide can
/// inflate either, so the smaller counts.
NEARMISS_PORTABLE double slip_of_step(const ActorState& from, const ActorState& to, double rear_axle) {
    const Vec2 step = to.position - from.position;
    const double turn = wrap_angle(to.heading - from.heading);
    const double by_direction = wrap_angle(heading_of(step) + turn / 2 - to.heading);
    const double by_turn = std::asin(clamped(rear_axle * turn / norm(step), -1.0, 1.0));
    return clamped(by_direction, smaller(by_turn, 0.0), larger(by_turn, 0.0));
}

}  // namespace

Body Mind::body_of(const ActorState& state) const {
    if (reverses()) return {turned_round(state), effect};
    return {{state.position, state.z, wrap_angle(state.heading + slip), state.speed}, effect, slip};
}

void Mind::enter(int frame, const Role& role, const ActorState& state) {
    if (script && (script->goes_on_after(frame) || script->states.back().speed == 0)) {
        stays = !script->goes_on_after(frame);
        dictated = std::optional(stays ? state : script->states[frame + 1 - script->first_frame]);
    }
    const bool is_released = is_directed && !dictated && !follows_order_at(frame);
    if (is_released) released_at = std::optional(frame);
    is_directed = dictated || follows_order_at(frame);
    was_directed |= is_directed;
    if (is_played()) {
        moves = !stays;
        backs_up = state.speed < 0;
    } else {
        moves = is_directed ? !(course && course->stands) : !role.is_parked || was_directed;
    }
    is_due = !is_played() && moves && (frame % token_frames == 0 || is_interrupted || is_released);
    is_interrupted = false;
}

void Mind::move(const Role& role, ActorState& state) {
    if (!moves) {
        state.speed = 0;
    } else if (is_played()) {
        const ActorState next = *dictated;
        const double metres = distance(state.position, next.position);
        // Others judge where the actor is going by its last action, so a script has to leave one.
        effect = action = {(std::abs(next.speed) - std::abs(state.speed)) / frame_seconds,
                           metres > 0.05 ? wrap_angle(next.heading - state.heading) / metres : 0};
        if (metres > 0.05)
            slip = next.speed > 0 ? slip_of_step(state, next, rear_axle_of(role.type, role.size)) : 0;
        state = {next.position, state.z, next.heading, next.speed};
    } else {
        const Body body =
            advanced(body_of(state), action, limits_of(role.type, role.grip, rear_axle_for(role)));
        state = facing_ahead({body.state.position, state.z, body.box_pose().heading, body.state.speed});
        slip = body.slip;
        effect = body.effect;
    }
    dictated = std::optional<ActorState>();
}

}  // namespace nearmiss::traffic
