#pragma once

#include <optional>
#include <span>
#include <vector>

#include "models/traffic/guard/sweep.h"

namespace nearmiss::traffic {

/// Vets the tokens of one rollout at one moment. A token is admissible if, after it, the agent can still stop
/// clear of the others, on the road, before a red light, and without tangling a junction.
/// Agents are vetted one by one; until its turn, each is taken to be stopping.
class Guard {
public:
    /// All arguments outlive the guard. `encounters` has an entry for each agent.
    Guard(const RoadMap& map, std::span<const Agent> agents,
          std::span<const std::vector<Encounter>> encounters,
          kernels::Backend backend = kernels::Backend::cpu);

    /// For an agent that is not vetted. Others go by what they can see of it, and allow for a hard stop.
    void watch(int agent);

    /// Nothing if `wanted` is admissible. Otherwise the nearest token that is or, failing that, the least
    /// bad. An agent that `has_waited`, while nothing holds it up, is made to pull away.
    std::optional<Action> overrule(int agent, const Action& wanted, bool has_waited);

    /// Whether the agent would fit between the traffic on another route.
    bool has_room(int agent, const Route& route) const;

private:
    struct Outlook {
        Sweep stopping;
        Boxes corridor;
        bool watched = false;
        Spacing spacing = Spacing::usual;
    };
    enum class Tangle { none, threatens, locks };
    struct Verdict {
        double harm = 0;  ///< 0 for an admissible token.
        double off_road = 0;
        bool is_urgent = false;  ///< Worth emergency braking.
    };

    void commit(int agent, const Sweep& sweep);
    std::vector<int> threats_to(int agent) const;
    Verdict judge(int agent, const Sweep& sweep, std::span<const int> threats);
    double collision_harm(int agent, const Sweep& sweep, std::span<const int> threats);
    int corridor_length(int agent) const;
    bool is_held_up(int agent, const Boxes& corridor, int queue_length) const;
    Tangle tangle_of(int agent, const Sweep& sweep, std::span<const int> threats) const;
    bool is_free_to_go(int agent) const;

    const RoadMap& map_;
    std::span<const Agent> agents_;
    std::span<const std::vector<Encounter>> encounters_;
    kernels::Backend backend_;
    std::vector<Outlook> outlooks_;
    /// For the overlap kernel: two sweeps for each agent, then the one being judged, bare and padded.
    std::vector<kernels::OrientedBox> boxes_;
};

}  // namespace nearmiss::traffic
