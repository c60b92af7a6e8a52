#pragma once

#include <span>

#include "models/traffic/loop/crowd.h"
#include "models/traffic/loop/mind.h"
#include "runtime/sim/guard/guard.h"

namespace nearmiss {
class RoadMap;
}

namespace nearmiss::traffic {

/// Where a moment works, by actor. Nothing in it lasts from one frame to the next.
struct Workspace {
    std::span<Agent> agents;
    std::span<Encounters> encounters;
    std::span<Outlook> outlooks;
    std::span<Query> queries;
    std::span<int> turns;  ///< The actors that are due, as many as `Moment::due`.
    Crowd present;
    Crowd parked;
    Agent* spare = nullptr;

    Workspace() = default;
    Workspace(int actors, kernels::Arena& arena);
};

/// One rollout at one frame, in stages. Within a stage, the calls for different actors or turns may run at
/// once.
struct Moment {
    const RoadView* map = nullptr;
    const RoadMap* whole_map = nullptr;  ///< For sentences, which a GPU does not follow.
    std::span<const Lamp> lamps;
    int frame = 0;
    int ego = -1;
    bool guarded = true;

    // By actor.
    std::span<const Role> roles;
    std::span<Mind> minds;
    std::span<ActorState> states;
    std::span<std::uint8_t> is_present;
    std::span<std::uint8_t> is_directed;

    Workspace work;
    int due = 0;  ///< How many choose a token. If none does, only `move` follows `enter`.

    NEARMISS_PORTABLE int size() const { return static_cast<int>(roles.size()); }

    /// Needs no workspace.
    NEARMISS_PORTABLE void enter();
    NEARMISS_PORTABLE void gather();
    /// Lays out the actor's route, and where it would stop.
    NEARMISS_PORTABLE void see(int actor) const;
    /// Measures the others and, if the actor is due, writes its query.
    NEARMISS_PORTABLE void observe(int actor) const;
    /// If the actor is due, turns the answer to its query into an action.
    NEARMISS_PORTABLE void choose(int actor) const;
    /// Lets the guard overrule those who are due, one after the other, and starts their lane changes.
    NEARMISS_PORTABLE void vet() const;
    NEARMISS_PORTABLE void move(int actor) const;

private:
    NEARMISS_PORTABLE Guard guard() const { return {*map, work.agents, work.encounters, work.outlooks}; }
    NEARMISS_PORTABLE void lay_out(int actor) const;
    NEARMISS_PORTABLE void lay_route(int actor, Route& route) const;
    NEARMISS_PORTABLE void pass_parked_near(Agent& agent) const;
    NEARMISS_PORTABLE bool is_vetted(int actor) const;
    NEARMISS_PORTABLE void ask(int actor) const;
    NEARMISS_PORTABLE void overrule(int actor) const;
    NEARMISS_PORTABLE void change_lane(int actor) const;
};

}  // namespace nearmiss::traffic
