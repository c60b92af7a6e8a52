#include "models/traffic/loop/mind.h"

#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {

void Mind::enter(int frame, const Role& role, const ActorState& state) {
    const bool was_directed = is_directed;
    is_directed = dictated || (script   ? script->goes_on_after(frame) || script->states.back().speed == 0
                               : course ? course->times.directs_at(frame)
                                        : errand && !errand->is_over);
    if (was_directed && !is_directed) released_at = std::optional(frame);
    if (is_played()) {
        moves = dictated || script->goes_on_after(frame);
        backs_up = state.speed < 0;
        is_due = false;
        return;
    }
    moves = is_directed ? !(course && course->stands) : !role.is_parked || released_at;
    is_due = moves && (frame % token_frames == 0 || frame == role.first_frame || was_directed != is_directed);
}

void Mind::move(int frame, const Role& role, ActorState& state) {
    if (!moves) {
        state.speed = 0;
    } else if (is_played()) {
        const ActorState next = dictated ? *dictated : script->states[frame + 1 - script->first_frame];
        const double metres = distance(state.position, next.position);
        // Others judge where the actor is going by its last action, so a script has to leave one.
        effect = action = {(std::abs(next.speed) - std::abs(state.speed)) / frame_seconds,
                           metres > 0.05 ? wrap_angle(next.heading - state.heading) / metres : 0};
        state = {next.position, state.z, next.heading, next.speed};
    } else {
        const Body body = advanced({facing_ahead(state), effect}, action, limits_of(role.type));
        state = facing_ahead(body.state);
        effect = body.effect;
    }
}

}  // namespace nearmiss::traffic
