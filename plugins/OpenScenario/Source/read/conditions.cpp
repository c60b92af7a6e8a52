#include "plugins/OpenScenario/Source/read/conditions.h"

#include "plugins/OpenScenario/Source/read/measures.h"
#include "plugins/OpenScenario/Source/read/positions.h"
#include "plugins/Shared/xml_reading.h"

namespace nearmiss::openscenario {
namespace {

constexpr double tolerance = 1e-6;

bool obeys(double value, const Element& test) {
    const std::string rule = test.text("rule", "greaterOrEqual");
    const double over = value - test.number("value");
    if (std::abs(over) < tolerance) return rule == "equalTo" || rule.ends_with("OrEqual");
    return rule == "notEqualTo" || rule.starts_with(over > 0 ? "greater" : "less");
}

bool value_obeys(const Element& test, World& world) {
    const std::string& value =
        world.values[test.text(test.has("parameterRef") ? "parameterRef" : "variableRef")];
    if (const auto number = xml::parse_number(value); number && xml::parse_number(test.text("value")))
        return obeys(*number, test);
    return (value == test.text("value")) == (test.text("rule") == "equalTo");
}

Entity point_at(const Element& position, World& world) {
    return {.spot = spot_of(position, world)};
}

bool is_within(const Element& test, Entity& entity, World& world) {
    Entity point = point_at(test.at("Position"), world);
    return obeys(distance_between(world, entity, point, test), test);
}

bool headway_obeys(const Element& test, Entity& entity, World& world) {
    Entity& other = world.entity(test);
    return entity.speed > tolerance && gap_ahead(world, entity, other, true) > 0 &&
           obeys(distance_between(world, entity, other, test) / entity.speed, test);
}

bool ttc_obeys(const Element& test, Entity& entity, World& world) {
    const Element& target = test.at("TimeToCollisionConditionTarget").choice();
    Entity other = target.name == "Position" ? point_at(target, world) : world.entity(target);
    const double closing = dot(entity.velocity() - other.velocity(), direction_of(entity.spot.pose.heading)) *
                           (gap_ahead(world, entity, other, true) < 0 ? -1 : 1);
    return closing > tolerance && obeys(distance_between(world, entity, other, test) / closing, test);
}

bool collides(const Element& test, Entity& entity, World& world) {
    const std::vector<Entity*> named = world.entities_in(test);
    const Element* kind = test.find("ByType");
    return std::ranges::any_of(world.entities, [&](Entity& other) {
        const std::string_view type = other.actor.type <= ActorType::bicycle  ? "vehicle"
                                      : other.actor.type == ActorType::object ? "miscellaneous"
                                                                              : "pedestrian";
        const bool counts = kind ? kind->text("type", "") == type : std::ranges::count(named, &other) > 0;
        return counts && &other != &entity && other.is_present && overlap(entity.box(), other.box());
    });
}

using Test = const Element&;

const std::map<std::string_view, bool (*)(Test, Entity&, World&)> entity_tests{
    {"SpeedCondition", [](Test test, Entity& entity, World&) { return obeys(entity.speed, test); }},
    {"RelativeSpeedCondition",
     [](Test test, Entity& entity, World& world) {
         return obeys(entity.speed - world.entity(test).speed, test);
     }},
    {"AccelerationCondition",
     [](Test test, Entity& entity, World&) { return obeys(entity.acceleration, test); }},
    {"StandStillCondition",
     [](Test test, Entity& entity, World&) {
         return entity.standing_for > std::max(test.number("duration") - tolerance, 0.0);
     }},
    {"EndOfRoadCondition",
     [](Test test, Entity& entity, World&) {
         return entity.at_end_for > std::max(test.number("duration") - tolerance, 0.0);
     }},
    {"TraveledDistanceCondition",
     [](Test test, Entity& entity, World&) { return entity.travelled >= test.number("value") - tolerance; }},
    {"ReachPositionCondition",
     [](Test test, Entity& entity, World& world) {
         return distance(entity.spot.pose.position, spot_of(test.at("Position"), world).pose.position) <
                test.number("tolerance");
     }},
    {"RelativeDistanceCondition",
     [](Test test, Entity& entity, World& world) {
         return world.entity(test).is_present &&
                obeys(distance_between(world, entity, world.entity(test), test), test);
     }},
    {"DistanceCondition", is_within},
    {"TimeHeadwayCondition", headway_obeys},
    {"TimeToCollisionCondition", ttc_obeys},
    {"CollisionCondition", collides}};

const std::map<std::string_view, bool (*)(Test, World&)> value_tests{
    {"SimulationTimeCondition", [](Test test, World& world) { return obeys(world.time, test); }},
    {"TrafficSignalCondition",
     [](Test test, World& world) {
         return world.lights.contains(test.text("name")) &&
                world.lights[test.text("name")] == test.text("state");
     }},
    {"ParameterCondition", value_obeys},
    {"VariableCondition", value_obeys}};

}  // namespace

const Element& test_of(const Element& condition) {
    const Element& by = condition.choice();
    return by.name == "ByEntityCondition" ? by.at("EntityCondition").choice() : by.choice();
}

bool is_supported(const Element& test) {
    return entity_tests.contains(test.name) || value_tests.contains(test.name) ||
           test.name == "StoryboardElementStateCondition";
}

bool holds(const Element& condition, World& world, std::vector<Entity*>& triggering) {
    const Element& test = test_of(condition);
    if (value_tests.contains(test.name)) return value_tests.at(test.name)(test, world);
    if (!entity_tests.contains(test.name)) return false;
    const Element& who = condition.choice().at("TriggeringEntities");
    std::vector<Entity*> entities = world.entities_in(who);
    const std::size_t failing = std::erase_if(entities, [&](Entity* entity) {
        return !entity->is_present || !entity_tests.at(test.name)(test, *entity, world);
    });
    triggering.insert(triggering.end(), entities.begin(), entities.end());
    return !entities.empty() && (failing == 0 || who.text("triggeringEntitiesRule") == "any");
}

}  // namespace nearmiss::openscenario
