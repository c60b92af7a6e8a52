#include "plugins/OpenScenario/Source/lights.h"
#include "plugins/OpenScenario/Source/story/fields.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using story::Category;
using xml::add;

std::string_view rule_of(const Fields& test) {
    // Version 1.0 has only the strict rules.
    const bool is_first = test.writer.minor() == 0;
    if (test.is("rule", "not equal to")) test.require_version(1);
    return test.word("rule", {{"at most", is_first ? "lessThan" : "lessOrEqual"},
                              {"at least", is_first ? "greaterThan" : "greaterOrEqual"},
                              {"less than", "lessThan"},
                              {"more than", "greaterThan"},
                              {"equal to", "equalTo"},
                              {"not equal to", "notEqualTo"}});
}

Node add_comparison(Node parent, const char* name, const Fields& test) {
    return add(parent, name, {{"value", test.text("value")}, {"rule", rule_of(test)}});
}

void add_position(Node parent, const Fields& test) {
    test.require(test.part("place") != nullptr, "target");
    test.writer.write_place(add(parent, "Position"), *test.part("place"));
}

/// A condition on a distance, or on the time that it takes.
Node add_measured(Node parent, const char* name, const Fields& test) {
    test.require(test.is("where", "anywhere"), "side");
    const Node element = add_comparison(parent, name, test);
    xml::set(element, {"freespace", test.is("between", "boxes")});
    const bool is_first = test.writer.minor() == 0;
    if (is_first && std::string_view(name) != "RelativeDistanceCondition") {
        xml::set(element, {"alongRoute", !test.is("along", "heading")});
        return element;
    }
    xml::set(element,
             {"relativeDistanceType",
              test.word("direction", {{"straight", is_first ? "cartesianDistance" : "euclidianDistance"},
                                      {"longitudinal", "longitudinal"},
                                      {"lateral", "lateral"}})});
    if (is_first) return element;
    // A straight line is the same in all of them, but esmini measures along the road if that is named.
    xml::set(element,
             {"coordinateSystem",
              test.is("direction", "straight")
                  ? "entity"
                  : test.word("along", {{"heading", "entity"}, {"road", "road"}, {"path", "trajectory"}})});
    return element;
}

void write_distance(Node parent, const Fields& test) {
    if (!test.has("other")) return add_position(add_measured(parent, "DistanceCondition", test), test);
    xml::set(add_measured(parent, "RelativeDistanceCondition", test), {"entityRef", test.other()});
}

void write_headway(Node parent, const Fields& test) {
    test.require(test.has("other"), "target");
    xml::set(add_measured(parent, "TimeHeadwayCondition", test), {"entityRef", test.other()});
}

void write_ttc(Node parent, const Fields& test) {
    const Node target =
        add(add_measured(parent, "TimeToCollisionCondition", test), "TimeToCollisionConditionTarget");
    if (!test.has("other")) return add_position(target, test);
    add(target, "EntityRef", {{"entityRef", test.other()}});
}

Node add_directed(Node parent, const char* name, const Fields& test) {
    const Node element = add_comparison(parent, name, test);
    if (test.is("direction", "whole")) return element;
    test.require_version(2);
    return test.set(element, {{"direction", "direction"}});
}

void write_speed(Node parent, const Fields& test) {
    const Node element =
        add_directed(parent, test.has("other") ? "RelativeSpeedCondition" : "SpeedCondition", test);
    if (test.has("other")) xml::set(element, {"entityRef", test.other()});
}

void write_acceleration(Node parent, const Fields& test) {
    add_directed(parent, "AccelerationCondition", test);
}

void write_reach(Node parent, const Fields& test) {
    add_position(test.set(add(parent, "ReachPositionCondition"), {{"tolerance", "tolerance"}}), test);
}

void write_travelled(Node parent, const Fields& test) {
    test.set(add(parent, "TraveledDistanceCondition"), {{"value", "value"}});
}

void write_lasting(Node parent, const Fields& test) {
    const std::string& kind = test.clause.kind;
    const char* name = kind == "standstill" ? "StandStillCondition"
                       : kind == "off_road" ? "OffroadCondition"
                                            : "EndOfRoadCondition";
    test.set(add(parent, name), {{"duration", "time"}});
}

void write_contact(Node parent, const Fields& test) {
    const Node element = add(parent, "CollisionCondition");
    const std::vector<std::string> others = story::ids_in(test.raw("others"));
    test.require(others.size() <= 1, "number of others");
    if (!others.empty()) {
        add(element, "EntityRef", {{"entityRef", test.writer.entity(others.front())}});
        return;
    }
    add(element, "ByType",
        {{"type", test.word("type", {{"a vehicle", "vehicle"},
                                     {"a pedestrian", "pedestrian"},
                                     {"an object", "miscellaneous"}})}});
}

void write_heading(Node parent, const Fields& test) {
    test.require_version(3);
    const Node element = test.has("other")
                             ? add(parent, "RelativeAngleCondition",
                                   {{"entityRef", test.other()}, {"coordinateSystem", "entity"}})
                             : test.set(add(parent, "AngleCondition"), {{"coordinateSystem", "from"}});
    xml::set(test.set(element, {{"angle", "value"}, {"angleTolerance", "tolerance"}}),
             {"angleType", "heading"});
}

void write_clear(Node parent, const Fields& test) {
    test.require_version(2);
    const Node element = test.set(
        add(parent, "RelativeClearanceCondition", {{"freeSpace", test.is("between", "boxes")}}),
        {{"distanceForward", "ahead"}, {"distanceBackward", "behind"}, {"oppositeLanes", "with_oncoming"}});
    for (const Clause& lanes : test.clause.parts)
        Fields(test.writer, lanes, Category::item)
            .set(add(element, "RelativeLaneRange"), {{"from", "from"}, {"to", "to"}});
    for (const std::string& id : story::ids_in(test.raw("others")))
        add(element, "EntityRef", {{"entityRef", test.writer.entity(id)}});
}

void write_time(Node parent, const Fields& test) {
    add_comparison(parent, "SimulationTimeCondition", test);
}

void write_event_state(Node parent, const Fields& test) {
    const std::string event(test.raw("event")), action(test.raw("action"));
    add(parent, "StoryboardElementStateCondition",
        {{"storyboardElementType", action.empty() ? test.writer.element_type(event) : "action"},
         {"storyboardElementRef", element_name(event) + (action.empty() ? "" : "::" + element_name(action))},
         {"state", test.word("state", {{"has ended", "completeState"},
                                       {"is running", "runningState"},
                                       {"is waiting", "standbyState"},
                                       {"begins", "startTransition"},
                                       {"ends", "endTransition"},
                                       {"is stopped", "stopTransition"},
                                       {"is skipped", "skipTransition"}})}});
}

void write_light(Node parent, const Fields& test) {
    add(parent, "TrafficSignalCondition",
        {{"name", test.writer.light(std::string(test.raw("light")))},
         {"state", lamp_states_of(test.writer.value(test.raw("state")))}});
}

void write_value(Node parent, const Fields& test) {
    const std::string_view name = test.raw("variable");
    const bool is_variable = test.writer.is_variable(name);
    add(parent, is_variable ? "VariableCondition" : "ParameterCondition",
        {{is_variable ? "variableRef" : "parameterRef", name},
         {"value", test.writer.text(test.raw("value"), name)},
         {"rule", rule_of(test)}});
}

/// esmini leaves out a condition that it does not know, so that the others of its group would fire alone.
void write_never(Node parent, const Fields& /*test*/) {
    add(parent, "SimulationTimeCondition", {{"value", -1}, {"rule", "equalTo"}});
}

using Writers = std::map<std::string_view, void (*)(Node, const Fields&)>;

const Writers by_entity{
    {"distance", write_distance},   {"headway", write_headway},           {"ttc", write_ttc},
    {"speed", write_speed},         {"acceleration", write_acceleration}, {"reach", write_reach},
    {"travelled", write_travelled}, {"standstill", write_lasting},        {"off_road", write_lasting},
    {"end_of_road", write_lasting}, {"contact", write_contact},           {"heading", write_heading},
    {"clear", write_clear}};

const Writers by_value{{"time", write_time},
                       {"event", write_event_state},
                       {"light", write_light},
                       {"variable", write_value},
                       {"unsupported", write_never}};

}  // namespace

void ClauseWriter::write_condition(Node group, const Clause& condition, const std::string& name) const {
    const Fields test(*this, condition, Category::condition);
    const Node element = add(group, "Condition",
                             {{"name", name.empty() ? condition.kind : name},
                              {"delay", test.text("delay")},
                              {"conditionEdge", test.word("edge", {{"none", "none"},
                                                                   {"rising", "rising"},
                                                                   {"falling", "falling"},
                                                                   {"either", "risingOrFalling"}})}});
    if (const auto found = by_value.find(condition.kind); found != by_value.end())
        return found->second(add(element, "ByValueCondition"), test);
    test.require(by_entity.contains(condition.kind), "kind of condition");
    const Node by = add(element, "ByEntityCondition");
    const Node who = test.set(add(by, "TriggeringEntities"), {{"triggeringEntitiesRule", "needs"}});
    for (const std::string& id : story::ids_in(test.raw("actor")))
        add(who, "EntityRef", {{"entityRef", entity(id)}});
    by_entity.at(condition.kind)(add(by, "EntityCondition"), test);
}

void ClauseWriter::write_trigger(Node element, const Trigger& trigger) const {
    for (const std::vector<Clause>& conditions : trigger) {
        const Node group = add(element, "ConditionGroup");
        std::map<std::string_view, int> counts;
        for (const Clause& condition : conditions) {
            const int count = ++counts[condition.kind];
            write_condition(group, condition, count > 1 ? fmt::format("{} {}", condition.kind, count) : "");
        }
    }
}

}  // namespace nearmiss::openscenario
