#pragma once

#include <optional>
#include <span>
#include <vector>

#include "models/traffic/motion/body.h"
#include "models/traffic/view/route.h"
#include "runtime/scenario/signal_program.h"

namespace nearmiss::traffic {

struct StopAhead {
    double gap = 0;  ///< From the front bumper.
    Control control = Control::none;
    Light light = Light::off;

    bool shows_stop() const { return light == Light::red || light == Light::amber; }
};

/// An actor at one moment, with what its route holds for it.
struct Agent {
    const Actor* actor = nullptr;
    Body body;
    Route route;
    std::optional<StopAhead> stop;
    std::optional<double> speed_limit;

    const ActorState& state() const { return body.state; }
    const Size& size() const { return actor->size; }
    Limits limits() const { return limits_of(actor->type); }
    /// On the same route, by no more than a token takes it.
    void move_to(const Body& moved);
};

Agent agent_of(const RoadMap& map, const Actor& actor, const Body& body, Route route,
               std::span<const SignalProgram> signals, int frame);

/// How the unlearned tracker would steer.
double curvature_along_route(const Agent& agent);

/// How far each of two agents has to go to where their routes first meet.
struct Conflict {
    double own = 0;
    double other = 0;
};

/// Another agent, measured along one's own route.
struct Encounter {
    int other = 0;
    PathPlace place;       ///< Of its centre; `s` is counted from one's own.
    double gap = 0;        ///< From one's front to its nearest end.
    double clearance = 0;  ///< Beside it, when passing on the route; negative if it is in the way.
    Vec2 velocity;         ///< Along and across the route.
    std::optional<Conflict> conflict;

    bool in_the_way() const { return place.s > 0 && clearance < 0.1; }
};

Encounter encounter_of(const Agent& own, const Agent& other, int other_index);

/// For each of `subjects`, the nearest of `agents`, nearest first. Subject i stands for `agents[selves[i]]`.
std::vector<std::vector<Encounter>> encounters_of(std::span<const Agent> subjects,
                                                  std::span<const int> selves, std::span<const Agent> agents,
                                                  kernels::Backend backend = kernels::Backend::cpu);

/// The nearest that is in the way, or null.
const Encounter* leader_among(std::span<const Encounter> encounters);

}  // namespace nearmiss::traffic
