#pragma once

#include <array>

#include "runtime/story/script.h"
#include "runtime/story/world.h"

namespace nearmiss::story {

/// The state machine of a script's node, as in OpenSCENARIO.
struct NodeState {
    enum class Phase { standby, running, complete };
    enum Transition : std::uint8_t { start, end, stop, skip };

    Phase phase = Phase::standby;
    int runs = 0;                      ///< Since its parent last began.
    std::array<int, 4> transitions{};  ///< How often each has been made.
    std::vector<int> triggering;       ///< The actors for whom its trigger held.
    int motions = 0;                   ///< Of an action: for how many actors it still runs.
    EventRecord record;                ///< Of an event.

    bool has_begun() const { return transitions[start] > 0; }
};

/// Tests triggers, and remembers what their edges and delays need.
class Triggers {
public:
    explicit Triggers(int conditions) : memories_(conditions) {}

    /// For a script whose last conditions are others, none of which has held.
    void resize(int conditions) { memories_.resize(conditions); }

    /// To be called once in each step in which the trigger counts. Adds the actors for whom it held to
    /// `triggering`.
    bool fires(const ConditionGroups& trigger, World& world, std::span<const NodeState> nodes,
               std::vector<int>& triggering);
    /// Whether any group has only conditions that are played.
    bool may_fire(const ConditionGroups& trigger) const;
    /// For a trigger that was tested and never fired.
    std::string why_not_fired(const ConditionGroups& trigger, const Values& values) const;

private:
    struct Memory {
        std::optional<bool> before;
        std::string fault;  ///< With one, it never holds.
        bool was_true = false;
        bool was_false = false;
        bool has_held = false;  ///< After its edge and its delay.
        int transitions = 0;
        std::vector<double> due;  ///< The times at which it will hold, after its delay.
        std::optional<double> nearest;
    };

    static bool is_in_state(const Condition& condition, const NodeState& node, Memory& memory);
    static bool after_edge_and_delay(const Term& condition, bool holds, double time, Memory& memory);
    bool holds_now(const Condition& condition, World& world, std::span<const NodeState> nodes,
                   std::vector<int>& triggering);
    std::string why_not_held(const Condition& condition, const Values& values) const;

    std::vector<Memory> memories_;
};

}  // namespace nearmiss::story
