#include "runtime/metrics/hazards/scripted_actions.h"

#include "runtime/metrics/hazards/actor_pair.h"

namespace nearmiss {

std::vector<ScriptedAction> actions_in(const Track& script, const Polyline& route) {
    // In m/s² and m/s, over half a second, so that a recording's noise stays under them.
    constexpr double least_acceleration = 0.5;
    constexpr double least_lateral_speed = 0.2;
    constexpr int span = frames_per_second / 2;
    std::vector<ScriptedAction> actions;
    for (int frame = script.first_frame; frame + span < script.end_frame(); frame += span) {
        const ActorState &from = *script.at(frame), &to = *script.at(frame + span);
        if (from == to) continue;
        const std::optional<double> before = offset_from(route, from), after = offset_from(route, to);
        if (std::abs(to.speed - from.speed) < least_acceleration * time_of(span) &&
            !(before && after && std::abs(*after - *before) > least_lateral_speed * time_of(span)))
            continue;
        if (actions.empty() || time_of(frame - actions.back().last) > reach_seconds)
            actions.push_back({frame});
        actions.back().last = frame + span;
    }
    return actions;
}

std::optional<double> offset_from(const Polyline& route, const ActorState& state) {
    const Projection place = route.project(state.position);
    return place.s > 0 && place.s < route.length() ? std::optional(place.offset) : std::nullopt;
}

}  // namespace nearmiss
