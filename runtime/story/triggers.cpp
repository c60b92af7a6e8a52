#include "runtime/story/triggers.h"

#include "runtime/core/phrase.h"
#include "runtime/scenario/story/sentences.h"
#include "runtime/story/conditions.h"

namespace nearmiss::story {
namespace {

/// In the order of `NodeState::Transition`.
constexpr auto transitions = std::to_array<std::string_view>({"begins", "ends", "is stopped", "is skipped"});

}  // namespace

bool Triggers::is_in_state(const Condition& condition, const NodeState& node, Memory& memory) {
    using enum NodeState::Phase;
    const std::string_view state = condition.term.text("state");
    if (const auto* const found = std::ranges::find(transitions, state); found != transitions.end()) {
        // A transition is an edge in itself.
        memory.before = memory.before.value_or(false);
        const int count = node.transitions.at(found - transitions.begin());
        return std::exchange(memory.transitions, count) < count;
    }
    if (state == "has begun") return node.has_begun();
    return node.phase == (state == "is running" ? running : state == "has ended" ? complete : standby);
}

bool Triggers::after_edge_and_delay(const Term& condition, bool holds, double time, Memory& memory) {
    constexpr double rounding = 1e-6;
    const std::optional<bool> before = std::exchange(memory.before, holds);
    (holds ? memory.was_true : memory.was_false) = true;
    const std::string_view edge = condition.text("edge");
    if (edge == "none" ? holds
                       : before && *before != holds && (edge == "either" || holds == (edge == "rising")))
        memory.due.push_back(time + condition.number("delay", 0));
    return std::erase_if(memory.due, [&](double due) { return due <= time + rounding; }) > 0;
}

bool Triggers::holds_now(const Condition& condition, World& world, std::span<const NodeState> nodes,
                         std::vector<int>& triggering) {
    Memory& memory = memories_[condition.index];
    const Term& term = condition.term;
    if (!memory.fault.empty() || term.is("unsupported")) return false;
    try {
        const bool is_true = term.is("event") ? is_in_state(condition, nodes[condition.watched], memory)
                                              : holds(term, world, triggering, memory.nearest);
        const bool result = after_edge_and_delay(term, is_true, world.time(), memory);
        memory.has_held |= result;
        return result;
    } catch (const Error& error) {
        memory.fault = error.what();
        world.notes.not_done(phrase("These conditions never hold: {}."), memory.fault);
        return false;
    }
}

bool Triggers::fires(const ConditionGroups& trigger, World& world, std::span<const NodeState> nodes,
                     std::vector<int>& triggering) {
    // All are tested, since each has to see every step for its edges.
    bool any = false;
    for (const std::vector<Condition>& group : trigger) {
        bool all = !group.empty();
        for (const Condition& condition : group) all &= holds_now(condition, world, nodes, triggering);
        any |= all;
    }
    return any;
}

bool Triggers::may_fire(const ConditionGroups& trigger) const {
    const auto is_played = [&](const Condition& condition) {
        return memories_[condition.index].fault.empty() && !condition.term.is("unsupported");
    };
    return std::ranges::any_of(
        trigger, [&](const auto& group) { return !group.empty() && std::ranges::all_of(group, is_played); });
}

std::string Triggers::why_not_held(const Condition& condition, const Values& values) const {
    const Memory& memory = memories_[condition.index];
    const Term& term = condition.term;
    if (!memory.fault.empty()) return memory.fault;
    const std::string sentence = sentence_of(term.clause(), Category::condition, values);
    if (term.is("unsupported")) return fmt::format(phrase("it waits for {}"), sentence);
    if (term.text("edge") == "rising" && memory.was_true && !memory.was_false)
        return fmt::format(phrase("\"{}\" waits for a rising edge, but was true from its first test"),
                           sentence);
    if (memory.was_true || term.is("time"))
        return fmt::format(phrase("the rollout ended before \"{}\""), sentence);
    if (!memory.nearest) return fmt::format(phrase("\"{}\" never held"), sentence);
    return fmt::format(phrase("\"{}\" never held; the nearest was {}"), sentence,
                       worded(*memory.nearest, term.kind().field("value")->quantity));
}

std::string Triggers::why_not_fired(const ConditionGroups& trigger, const Values& values) const {
    const auto has_not_held = [&](const Condition& condition) {
        return !memories_[condition.index].has_held;
    };
    const auto nearest = std::ranges::min_element(
        trigger, {}, [&](const auto& group) { return std::ranges::count_if(group, has_not_held); });
    if (nearest == trigger.end() || nearest->empty()) return phrase("its trigger has no condition");
    const auto missing = std::ranges::find_if(*nearest, has_not_held);
    return missing == nearest->end() ? phrase("its conditions never held at the same time")
                                     : why_not_held(*missing, values);
}

}  // namespace nearmiss::story
