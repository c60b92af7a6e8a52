#pragma once

#include <array>

#include "kernels/overlap.h"
#include "models/traffic/view/agent.h"

namespace nearmiss::traffic {

inline constexpr int sweep_steps = 28;
inline constexpr double sweep_step_seconds = 0.25;

using Boxes = std::array<kernels::OrientedBox, sweep_steps>;

/// Where an agent would be over the next seven seconds.
struct Sweep {
    Boxes boxes;
    std::array<double, sweep_steps> speeds{};
    double last_s = 0;  ///< Along the agent's route.
};

/// What follows the token in a sweep.
struct Tail {
    double braking = 0;       ///< 0 to keep the speed.
    bool seeks_route = true;  ///< Otherwise its sideways drift just dies down.
};

/// Drivers who have come to a standstill in each other's way get out of it by passing closer than they like.
enum class Spacing { usual, squeezing };

/// Firm braking that ends within the sweep, and is no gentler than the action before it.
Tail stopping_tail(const Agent& agent, const Action& action);

/// One token of `action`, and then along the route.
Sweep sweep_of(const Agent& agent, const Action& action, const Tail& tail);

/// The agent's box at every metre of its route after `s`: the room that it needs to drive on from there.
Boxes corridor_of(const Agent& agent, double s);

/// With the gaps that drivers like to keep, which also cover the distance from one step to the next.
Boxes padded(const Sweep& sweep, ActorType type, Spacing spacing);

}  // namespace nearmiss::traffic
