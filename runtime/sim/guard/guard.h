#pragma once

#include <optional>
#include <span>

#include "runtime/sim/guard/sweep.h"
#include "runtime/sim/perception/encounter.h"

namespace nearmiss::traffic {

/// An action, with all about it that does not depend on the others.
struct Option {
    Action action;
    Sweep sweep;
    Boxes wide;  ///< The sweep with its gaps.
    double off_road = 0;
    double overrun = 0;  ///< Of a red light.
};

/// What the guard knows of one agent.
struct Outlook {
    Boxes stopping;
    Boxes corridor;  ///< From where it stops.
    Boxes cruising;  ///< If it is watched.
    bool is_watched = false;
    Spacing spacing = Spacing::usual;

    // If it is vetted.
    Bounded<int, neighbour_count> threats;
    Option wanted;
    Boxes wanted_corridor;
};

/// Vets the tokens of one rollout at one moment. A token is admissible if, after it, the agent can still stop
/// clear of the others, on the road, before a red light, and without tangling a junction.
/// Agents are vetted one by one; until its turn, each is taken to be stopping.
class Guard {
public:
    /// The spans are by agent.
    NEARMISS_PORTABLE Guard(const RoadView& map, std::span<const Agent> agents,
                            std::span<const Encounters> encounters, std::span<Outlook> outlooks)
        : map_(map), agents_(agents), encounters_(encounters), outlooks_(outlooks) {}

    /// First, for each agent. One that is not vetted is watched: others go by what they can see of it, and
    /// allow for a hard stop.
    NEARMISS_PORTABLE void expect(int agent, bool is_watched) const;

    /// Then for each that is vetted, in any order: the part of the work that does not depend on the order.
    NEARMISS_PORTABLE void prepare(int agent, const Action& wanted) const;

    /// Nothing if `wanted` is admissible. Otherwise the nearest token that is or, failing that, the least
    /// bad. An agent that `has_waited`, while nothing holds it up, is made to pull away. Unless it
    /// `may_swerve`, its steering is changed only to keep it on the road.
    NEARMISS_PORTABLE std::optional<Action> overrule(int agent, const Action& wanted, bool has_waited,
                                                     bool may_swerve) const;

    /// Whether the agent would fit between the traffic on the route of `moved`.
    NEARMISS_PORTABLE bool has_room(int agent, const Agent& moved) const;

private:
    enum class Tangle { none, threatens, locks };
    struct Verdict {
        double harm = 0;         ///< 0 for an admissible token.
        bool is_urgent = false;  ///< Worth emergency braking.
    };

    NEARMISS_PORTABLE void work_out(int agent, const Action& action, const Tail& tail, Option& option) const;
    NEARMISS_PORTABLE void want(int agent, const Action& action) const;
    /// `corridor` may be null. The harm is exact only up to `enough`.
    NEARMISS_PORTABLE Verdict judge(int agent, const Option& option, const Boxes* corridor,
                                    double enough) const;
    NEARMISS_PORTABLE double collision_harm(int agent, const Option& option, double enough) const;
    NEARMISS_PORTABLE int corridor_length(int agent) const;
    NEARMISS_PORTABLE bool is_held_up(int agent, const Boxes* corridor) const;
    NEARMISS_PORTABLE Tangle tangle_of(int agent, const Sweep& sweep, const Boxes* corridor) const;
    NEARMISS_PORTABLE bool is_free_to_go(int agent) const;

    const RoadView& map_;
    std::span<const Agent> agents_;
    std::span<const Encounters> encounters_;
    std::span<Outlook> outlooks_;
};

}  // namespace nearmiss::traffic
