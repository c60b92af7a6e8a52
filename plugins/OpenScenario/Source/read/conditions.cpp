#include "plugins/OpenScenario/Source/read/conditions.h"

#include "plugins/OpenScenario/Source/read/places.h"
#include "runtime/core/phrase.h"

namespace nearmiss::openscenario {
namespace {

using Test = const Element&;

void take_comparison(Draft& draft, Test test, Context& /*context*/) {
    take_rule(draft.take("value", test, "value"), test);
}

/// A speed or an acceleration.
void take_component(Draft& draft, Test test, Context& context) {
    take_comparison(draft, test, context);
    if (test.name == "RelativeSpeedCondition") draft.set("other", context.actor(test));
    draft.set("direction", test.word("direction", {"whole", "longitudinal", "lateral", "vertical"}));
}

void take_duration(Draft& draft, Test test, Context& /*context*/) {
    draft.take("time", test, "duration");
}

void take_travelled(Draft& draft, Test test, Context& /*context*/) {
    draft.take("value", test, "value");
}

void take_reach(Draft& draft, Test test, Context& context) {
    const Element& position = test.at("Position");
    draft.take("tolerance", test, "tolerance").add("place", read_place(position, context));
    // The standard asks for no heading here, though esmini does. So one that is given is listed.
    if (const Element* orientation = position.choice().find("Orientation")) orientation->is_read = false;
}

/// A distance, a headway or a TTC.
void take_measured(Draft& draft, Test test, Context& context) {
    take_comparison(draft, test, context);
    const Element& target = test.name == "TimeToCollisionCondition"
                                ? test.at("TimeToCollisionConditionTarget").choice()
                            : test.name == "DistanceCondition" ? test.at("Position")
                                                               : test;
    if (target.name == "Position") {
        draft.add("place", read_place(target, context));
    } else {
        draft.set("other", context.actor(target));
    }
    take_between(draft, test);
    test.word("routingAlgorithm", {"shortest", "undefined"});
    draft.choose("along", test, "coordinateSystem",
                 {{"entity", "heading"}, {"road", "road"}, {"lane", "road"}, {"trajectory", "path"}});
    std::string& along = draft.clause.fields["along"];
    if (test.flag("alongRoute") && along == "heading") along = "road";
    draft.choose("direction", test, "relativeDistanceType",
                 {{"", along == "heading" ? "straight" : "longitudinal"},
                  {"longitudinal", "longitudinal"},
                  {"lateral", "lateral"},
                  {"euclidianDistance", "straight"},
                  {"cartesianDistance", "straight"}});
}

void take_others(Draft& draft, Test test, const Context& context) {
    if (const std::vector<std::string> ids = context.actors_in(test); !ids.empty())
        draft.set("others", story::field_of_ids(ids));
}

void take_contact(Draft& draft, Test test, Context& context) {
    take_others(draft, test, context);
    if (const Element* type = test.find("ByType")) {
        draft.choose("type", *type, type->has("type") ? "type" : "objectType",
                     {{"", "anything"},
                      {"vehicle", "a vehicle"},
                      {"pedestrian", "a pedestrian"},
                      {"miscellaneous", "an object"}});
    }
    if (!draft.clause.fields.contains("others") &&
        story::field_of(draft.clause, story::Category::condition, "type") == "anything")
        throw test.fault(phrase("names no entity"));
}

void take_heading(Draft& draft, Test test, Context& context) {
    // Actors neither pitch nor roll.
    if (test.word("angleType", {"", "heading"}).empty()) throw test.fault(phrase("is not supported"));
    draft.take("value", test, "angle").take("tolerance", test, "angleTolerance");
    if (test.has("entityRef")) {
        test.word("coordinateSystem", {"entity", "world"});
        draft.set("other", context.actor(test));
    } else {
        draft.choose("from", test, "coordinateSystem",
                     {{"world", "world"}, {"road", "road"}, {"lane", "road"}});
    }
}

void take_clear(Draft& draft, Test test, Context& context) {
    draft.take_if_given("ahead", test, "distanceForward")
        .take_if_given("behind", test, "distanceBackward")
        .take("with_oncoming", test, "oppositeLanes");
    take_between(draft, test, "freeSpace");
    take_others(draft, test, context);
    for (const Element* range : test.all("RelativeLaneRange"))
        draft.add("lanes", Draft(story::Category::item, "lanes", *range)
                               .take_if_given("from", *range, "from")
                               .take_if_given("to", *range, "to")
                               .clause);
}

void take_variable(Draft& draft, Test test, Context& context) {
    take_comparison(draft.set("variable", context.variable(test)), test, context);
}

void take_state(Draft& draft, Test test, Context& /*context*/) {
    draft.choose("state", test, "state",
                 {{"", ""},
                  {"standbyState", "is waiting"},
                  {"runningState", "is running"},
                  {"completeState", "has ended"},
                  {"startTransition", "begins"},
                  {"endTransition", "ends"},
                  {"stopTransition", "is stopped"},
                  {"skipTransition", "is skipped"}});
    if (draft.clause.fields["state"].empty())
        throw test.fault(fmt::format(phrase("has the unknown state \"{}\""), shortened(test.text("state"))));
}

struct ConditionReader {
    const char* kind;
    void (*take)(Draft&, Test, Context&);
};

const std::map<std::string_view, ConditionReader> entity_readers{
    {"SpeedCondition", {"speed", take_component}},
    {"RelativeSpeedCondition", {"speed", take_component}},
    {"AccelerationCondition", {"acceleration", take_component}},
    {"StandStillCondition", {"standstill", take_duration}},
    {"EndOfRoadCondition", {"end_of_road", take_duration}},
    {"OffroadCondition", {"off_road", take_duration}},
    {"TraveledDistanceCondition", {"travelled", take_travelled}},
    {"ReachPositionCondition", {"reach", take_reach}},
    {"DistanceCondition", {"distance", take_measured}},
    {"RelativeDistanceCondition", {"distance", take_measured}},
    {"TimeHeadwayCondition", {"headway", take_measured}},
    {"TimeToCollisionCondition", {"ttc", take_measured}},
    {"CollisionCondition", {"contact", take_contact}},
    {"AngleCondition", {"heading", take_heading}},
    {"RelativeAngleCondition", {"heading", take_heading}},
    {"RelativeClearanceCondition", {"clear", take_clear}}};

const std::map<std::string_view, ConditionReader> value_readers{
    {"SimulationTimeCondition", {"time", take_comparison}},
    {"TrafficSignalCondition", {"light", take_light}},
    {"ParameterCondition", {"variable", take_variable}},
    {"VariableCondition", {"variable", take_variable}},
    {"StoryboardElementStateCondition", {"event", take_state}}};

void take_actors(Draft& draft, const Element& who, const Context& context) {
    const std::vector<std::string> ids = context.actors_in(who);
    if (ids.empty()) throw who.fault(phrase("names no entity"));
    draft.set("actor", story::field_of_ids(ids))
        .set("needs", who.word("triggeringEntitiesRule", {"any", "all"}));
}

Clause read_condition(const Element& condition, Context& context, const TakeEvent& take_event) {
    const Element& by = condition.choice();
    const bool is_by_entity = by.name == "ByEntityCondition";
    const Element& test = is_by_entity ? by.at("EntityCondition").choice() : by.choice();
    const auto& readers = is_by_entity ? entity_readers : value_readers;
    const auto reader = readers.find(test.name);
    // ScenarioRunner writes its criteria as conditions on parameters that it keeps itself.
    if (reader == readers.end() ||
        (test.name == "ParameterCondition" && condition.peek("name").starts_with("criteria_"))) {
        condition.mark_all_read();
        test.is_read = false;
        return unsupported(condition, test.name, false);
    }
    Draft draft(story::Category::condition, reader->second.kind, condition);
    reader->second.take(draft, test, context);
    if (is_by_entity) take_actors(draft, by.at("TriggeringEntities"), context);
    if (draft.clause.kind == "event") take_event(draft, test);
    return draft.take_if_given("delay", condition, "delay")
        .choose(
            "edge", condition, "conditionEdge",
            {{"none", "none"}, {"rising", "rising"}, {"falling", "falling"}, {"risingOrFalling", "either"}})
        .clause;
}

}  // namespace

Trigger read_trigger(const Element* trigger, Context& context, const TakeEvent& take_event) {
    if (!trigger) return {};
    Trigger groups;
    for (const Element* group : trigger->all("ConditionGroup")) {
        std::vector<Clause> conditions;
        for (const Element* condition : group->all("Condition")) {
            Clause& clause = conditions.emplace_back(unsupported(*condition, condition->name, true));
            context.notes.attempt(*condition,
                                  [&] { clause = read_condition(*condition, context, take_event); });
        }
        if (!conditions.empty()) groups.push_back(std::move(conditions));
    }
    // Something is asked for, so it must not begin at once.
    if (groups.empty() && !trigger->children.empty() && trigger->name == "StartTrigger")
        groups.push_back({unsupported(*trigger, trigger->children.front().name, true)});
    return groups;
}

}  // namespace nearmiss::openscenario
