#include "runtime/scenario/manoeuvre.h"

namespace nearmiss {

Manoeuvre manoeuvre_of(std::vector<ActorState> states) {
    const Pose start_from_world = inverse(states.front().pose());
    for (ActorState& state : states) {
        const Pose local = start_from_world * state.pose();
        state = {local.position, 0, local.heading, state.speed};
    }
    return {std::move(states)};
}

Track laid_out(const Manoeuvre& manoeuvre, const ActorState& start, int frame) {
    constexpr double least_pace = 0.05;
    constexpr double standstill = 0.1;
    const std::vector<ActorState>& states = manoeuvre.states;
    const double pace = std::abs(states.front().speed) < standstill ? 1 : start.speed / states.front().speed;
    Track track{.first_frame = frame};
    if (pace < least_pace) {
        track.states = {{start.position, start.z, start.heading}};
        return track;
    }
    const auto last = static_cast<double>(states.size() - 1);
    for (int step = 0; step * pace <= last; ++step) {
        double whole = 0;
        const double share = std::modf(step * pace, &whole);
        const ActorState& from = states[static_cast<std::size_t>(whole)];
        const ActorState& to = states[static_cast<std::size_t>(std::min(whole + 1, last))];
        const Pose pose = start.pose() * Pose{lerp(from.position, to.position, share),
                                              from.heading + share * wrap_angle(to.heading - from.heading)};
        track.states.push_back(
            {pose.position, start.z, pose.heading, pace * std::lerp(from.speed, to.speed, share)});
    }
    return track;
}

}  // namespace nearmiss
