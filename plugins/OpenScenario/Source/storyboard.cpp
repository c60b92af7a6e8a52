#include "plugins/OpenScenario/Source/storyboard.h"

#include <utility>

#include "runtime/io/xml/writing.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using xml::add;

constexpr const char* first_frame_marker = "first frame shown";

/// Any one of a trigger's conditions fires it. A rising edge would never fire at time 0.
Node add_condition(Node trigger, const char* name) {
    return add(add(trigger, "ConditionGroup"), "Condition",
               {{"name", name}, {"delay", 0}, {"conditionEdge", "none"}});
}

/// Adds a named element in front of the trigger that ends `parent`.
Node add_before_trigger(Node parent, const char* kind, const std::string& name) {
    const Node element = parent.insert_child_before(kind, parent.last_child());
    xml::set(element, {"name", name});
    return element;
}

Node add_maneuver_to(Node act, const std::string& name, const std::string& entity) {
    const Node group = add_before_trigger(act, "ManeuverGroup", name + " group");
    xml::set(group, {"maximumExecutionCount", 1});
    const Node actors = add(group, "Actors", {{"selectTriggeringEntities", false}});
    if (!entity.empty()) add(actors, "EntityRef", {{"entityRef", entity}});
    return add(group, "Maneuver", {{"name", name}});
}

/// Its only child is its start trigger, which has no condition yet.
Node add_empty_event(Node maneuver, const std::string& name) {
    const Node event =
        add(maneuver, "Event", {{"name", name}, {"priority", "parallel"}, {"maximumExecutionCount", 1}});
    add(event, "StartTrigger");
    return event;
}

}  // namespace

Storyboard::Storyboard(Node root, int last_frame, Target target)
    : target_(target),
      last_frame_(last_frame),
      storyboard_(add(root, "Storyboard")),
      initial_actions_(xml::nest(storyboard_, {"Init", "Actions"})) {
    trigger_after(add(storyboard_, "StopTrigger"), last_frame);
}

Node Storyboard::add_initial_global_action() {
    const Node first_private = initial_actions_.child("Private");
    return first_private ? initial_actions_.insert_child_before("GlobalAction", first_private)
                         : add(initial_actions_, "GlobalAction");
}

Node Storyboard::add_initial_private_actions(const std::string& entity) {
    return add(initial_actions_, "Private", {{"entityRef", entity}});
}

Node Storyboard::add_maneuver(const std::string& entity) {
    // An act may not be empty, so it is made with its first maneuver.
    if (!act_) act_ = add_act(storyboard_.insert_child_after("Story", initial_actions_.parent()), "replay");
    return add_maneuver_to(act_, fmt::format("maneuver {}", ++maneuver_count_), entity);
}

Node Storyboard::add_event(Node maneuver, const std::string& name, int frame) {
    const Node event = add_empty_event(maneuver, name);
    if (frame == 0) {
        trigger_at(event.last_child(), 0);
    } else {
        trigger_after(event.last_child(), frame - 1);
    }
    return event;
}

Node Storyboard::add_event_in(Node maneuver, const std::string& name, int frame) {
    const Node event = add_empty_event(maneuver, name);
    trigger_at(event.last_child(), time_of(frame));
    return event;
}

void Storyboard::finish() {
    if (!act_ && target_.minor <= 1) {
        const Node maneuver = add_maneuver("");
        maneuver.parent().remove_child(maneuver);
    }
    // ScenarioRunner stops at the end of the acts, and not at the storyboard's trigger. It would take a
    // condition with the same name as the act's first for that one, which has already fired.
    if (target_.purpose == Purpose::carla) trigger_at(add(act_, "StopTrigger"), time_of(last_frame_), "end");
}

/// "greaterThan" would fire a frame late, but version 1.0 has nothing else.
void Storyboard::trigger_at(Node trigger, double time, const char* name) const {
    const bool has_rule = target_.minor > 0;
    add(add(add_condition(trigger, name), "ByValueCondition"), "SimulationTimeCondition",
        {{"value", has_rule ? fmt::to_string(time) : fmt::format("{:.3f}", time - 0.001)},
         {"rule", has_rule ? "greaterOrEqual" : "greaterThan"}});
}

void Storyboard::trigger_after(Node trigger, int frame) {
    trigger_at(trigger, time_of(std::max(frame, 1)));
    // ScenarioRunner would take the marker's command for a program.
    if (frame > 0 || target_.purpose != Purpose::replay) return;
    // esmini tests triggers at time 0 twice, before and after it shows the first frame. No condition on time
    // tells the two apart, but the state of an event does.
    if (!std::exchange(has_first_frame_marker_, true)) add_first_frame_marker();
    add(add(add_condition(trigger, "after the first frame"), "ByValueCondition"),
        "StoryboardElementStateCondition",
        {{"storyboardElementType", "event"},
         {"storyboardElementRef", first_frame_marker},
         {"state", "runningState"}});
}

Node Storyboard::add_act(Node story, const char* name) const {
    xml::set(story, {"name", name});
    const Node act = add(story, "Act", {{"name", fmt::format("{} act", name)}});
    trigger_at(add(act, "StartTrigger"), 0);
    return act;
}

/// An event that does nothing, and is the last to start in the first frame.
void Storyboard::add_first_frame_marker() {
    const Node act = add_act(storyboard_.insert_child_before("Story", storyboard_.last_child()), "clock");
    const Node event = add_empty_event(add_maneuver_to(act, "marker", ""), first_frame_marker);
    trigger_at(event.last_child(), 0);
    add(add(add_action(event, "nothing"), "UserDefinedAction"), "CustomCommandAction", {{"type", "nothing"}});
}

Node add_action(Node event, const std::string& name) {
    return add_before_trigger(event, "Action", name);
}

}  // namespace nearmiss::openscenario
