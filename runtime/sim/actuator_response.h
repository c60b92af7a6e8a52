#pragma once

#include <deque>

#include "runtime/scenario/ego_equipment.h"
#include "runtime/sim/planning.h"

namespace nearmiss {

/// Delays a planner's decisions, and limits the jerk. Before the first decision arrives, the ego keeps its
/// speed and its route. The steering rate is limited by `RouteFollower`, which also steers by itself.
class ActuatorResponse {
public:
    explicit ActuatorResponse(const Actuators& actuators);

    /// What acts on the ego in the frame in which `decision` is made.
    Decision respond(const Decision& decision);

private:
    std::optional<double> max_jerk_;
    double older_share_;          ///< The part of a frame by which the delay exceeds whole frames.
    std::deque<Decision> queue_;  ///< The oldest first.
    double acceleration_ = 0;
};

}  // namespace nearmiss
