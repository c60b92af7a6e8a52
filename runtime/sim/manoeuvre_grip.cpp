#include "runtime/sim/manoeuvre_grip.h"

#include <algorithm>

#include "runtime/lanes/onward.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/rear_axle.h"
#include "runtime/sim/plausibility.h"
#include "runtime/sim/route_follower.h"

namespace nearmiss {
namespace {

/// The finding looks at positions half a second apart, which a short burst or the first frames slip past.
bool exceeds_grip(const Track& track, double grip) {
    const auto changes_too_fast = [&](const ActorState& from, const ActorState& to) {
        return std::abs(std::abs(to.speed) - std::abs(from.speed)) >
               1.02 * traction_for(grip) * frame_seconds;
    };
    return first_impossible_acceleration(track, grip) ||
           std::ranges::adjacent_find(track.states, changes_too_fast) != track.states.end();
}

/// `next` gives the state that follows the last one, aiming for the planned state of that frame. A manoeuvre
/// that ends at rest lasts until the actor stands.
template <class Next>
Track driven(const Track& planned, Next next) {
    Track track{.first_frame = planned.first_frame, .states = {planned.states.front()}};
    const bool ends_at_rest = planned.states.back().speed == 0;
    while (track.end_frame() < planned.end_frame() || (ends_at_rest && track.states.back().speed != 0))
        track.states.push_back(next(track.states.back(), track.end_frame()));
    return track;
}

Track along_its_path(const RoadMap& map, const Actor& actor, const Track& planned, double grip) {
    constexpr double room_to_steer = 100;
    const double top_speed = std::ranges::max(planned.states, {}, &ActorState::speed).speed;
    // Stopping takes no longer than at half of the traction.
    const double overrun = top_speed * top_speed / traction_for(grip);
    RouteFollower follower(way_of(map, planned.states, overrun + room_to_steer), actor, grip);
    return driven(planned, [&](const ActorState& state, int frame) {
        const double wanted = planned.continued_to(frame).speed;
        return follower.next(
            state, wanted == 0 ? -traction_for(grip) : (wanted - state.speed) / frame_seconds, std::nullopt);
    });
}

/// For one who walks, reverses or spins, and so does not move the way that it faces.
Track as_point_mass(const Track& planned, double grip) {
    const auto velocity_at = [&](int frame) {
        const int first = std::max(frame - 1, planned.first_frame);
        const Vec2 way = planned.continued_to(frame + 1).position - planned.continued_to(first).position;
        return norm(way) > 0 ? std::abs(planned.continued_to(frame).speed) / norm(way) * way : Vec2{};
    };
    Vec2 velocity = velocity_at(planned.first_frame);
    return driven(planned, [&](ActorState state, int frame) {
        const Vec2 before = velocity, wanted = velocity_at(frame);
        const double share = traction_for(grip) * frame_seconds / std::max(distance(wanted, before), 1e-9);
        velocity = share >= 1 ? wanted : lerp(before, wanted, share);
        state.position = state.position + frame_seconds / 2 * (before + velocity);
        state.heading = planned.continued_to(frame).heading;
        state.speed = dot(velocity, direction_of(state.heading)) < 0 ? -norm(velocity) : norm(velocity);
        return state;
    });
}

}  // namespace

std::optional<Track> limited_by_grip(const RoadMap& map, const Actor& actor, const Track& planned,
                                     double grip) {
    if (grip >= 1 || !exceeds_grip(planned, grip)) return std::nullopt;
    const bool rolls_forwards =
        rear_axle_of(actor.type, actor.size) > 0 && !first_side_slip(actor, planned, spin_angle) &&
        std::ranges::none_of(planned.states, [](const ActorState& state) { return state.speed < 0; });
    return rolls_forwards ? along_its_path(map, actor, planned, grip) : as_point_mass(planned, grip);
}

}  // namespace nearmiss
