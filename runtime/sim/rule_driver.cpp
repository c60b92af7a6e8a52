#include "runtime/sim/rule_driver.h"

#include <algorithm>

#include "runtime/sim/idm.h"
#include "runtime/sim/motion/tracker.h"

namespace nearmiss::traffic {

double curvature_along_route(const Agent& agent) {
    const Preview sideways =
        sideways_preview(agent.route.path, agent.route.here, agent.state(), agent.limits(), Manner::gentle);
    return curvature_to_track(sideways, agent.body, agent.limits(), Manner::gentle);
}

Action action_by_rules(const Agent& agent, const Encounter* leader, double first_speed) {
    constexpr Idm idm{.acceleration = 1.5, .braking = 2, .headway = 1.2, .standstill_gap = 2};
    const ActorType type = agent.type;
    const double speed = std::max(0.0, agent.state().speed);
    const double usual = goes_on_foot(type)           ? 1.3
                         : type == ActorType::bicycle ? 4.5
                                                      : agent.speed_limit.value_or(50 / 3.6);
    double interaction = leader ? idm.interaction(speed, leader->gap, speed - leader->velocity.x) : 0;
    if (agent.stop && agent.stop->shows_stop() && speed * speed < 8 * agent.stop->gap + 1)
        interaction = std::max(interaction, idm.interaction(speed, agent.stop->gap + 1, speed));
    const double free = Idm::free_road(speed, std::max(usual, first_speed));
    return {
        std::min(idm.acceleration * (free - interaction), acceleration_for_curves(agent.route, speed, 2.5)),
        curvature_along_route(agent)};
}

}  // namespace nearmiss::traffic
