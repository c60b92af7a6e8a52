#pragma once

#include <span>

#include "runtime/scenario/actor.h"

// The kinematic bicycle model, seen from the centre of the box. The rear axle moves along the heading, so in
// a turn the centre's direction of travel, its course, differs from the heading by the slip angle.

namespace nearmiss {

/// How far the rear axle is behind the centre, in metres. 0 for whoever has no wheels.
constexpr double rear_axle_of(ActorType type, const Size& size) {
    // A wheelbase of 60% of the length, in the middle of the box.
    constexpr double share_of_length = 0.3;
    return is_vehicle(type) ? share_of_length * size.length : 0;
}

/// The slip angle after the centre has gone `metres` forwards while its course turned by `turn`. It solves
/// d slip / ds = curvature - sin(slip) / rear_axle with series, because the guard calls it in its inner loop.
constexpr double slip_after(double slip, double turn, double metres, double rear_axle) {
    if (rear_axle <= 0) return 0;
    const double square = slip * slip;
    const double decay = metres / rear_axle * (1 - square / 6 + square * square / 120);
    const double series = 1 + decay / 2 + decay * decay / 6;
    return (slip + turn * series) / (1 + decay * series);
}

/// Takes states whose headings lie along the motion of the centre, and gives them the headings with which the
/// rear axle does not slide. Positions and speeds stay. A vehicle whose speed is 0 does not turn.
inline void turn_about_rear_axle(std::span<ActorState> states, double rear_axle) {
    if (rear_axle <= 0) return;
    const auto metres_between = [](const ActorState& a, const ActorState& b) {
        return a.speed == 0 && b.speed == 0 ? 0 : distance(a.position, b.position);
    };
    std::vector<double> slips(states.size());
    const auto follow = [&](std::size_t from, std::size_t to) {
        slips[to] = wrap_angle(slip_after(slips[from], wrap_angle(states[to].heading - states[from].heading),
                                          metres_between(states[from], states[to]), rear_axle));
    };
    const auto reverses_into = [&](std::size_t i) { return states[i - 1].speed + states[i].speed < 0; };
    for (std::size_t first = 0, last = 1; last < states.size(); first = last++) {
        if (!reverses_into(last)) {
            follow(first, last);
            continue;
        }
        // Reversing is unstable, so it is solved from its end, where it is driving forwards.
        while (last + 1 < states.size() && reverses_into(last + 1)) ++last;
        const double arrived_with = slips[first];
        for (std::size_t i = last; i > first; --i) follow(i, i - 1);
        // The heading must not jump where the vehicle changes gear.
        double jump = first > 0 ? arrived_with - slips[first] : 0;
        for (std::size_t i = first; i < last; ++i) {
            slips[i] += jump;
            jump = slip_after(jump, 0, metres_between(states[i], states[i + 1]), rear_axle);
        }
        slips[last] = jump;
    }
    for (std::size_t i = 0; i < states.size(); ++i)
        states[i].heading = wrap_angle(states[i].heading - slips[i]);
}

}  // namespace nearmiss
