#include "runtime/story/conditions.h"

#include <set>

#include "runtime/scenario/story/rules.h"
#include "runtime/sight/line_of_sight.h"
#include "runtime/story/measures.h"
#include "runtime/story/positions.h"

namespace nearmiss::story {
namespace {

using Test = const Term&;
/// Nothing where the quantity is not defined, as for the TTC of two that move apart.
using Measure = std::optional<double>;

/// Numbers that are closer than this are equal.
constexpr double tolerance = 1e-6;

bool obeys(double value, Test test) {
    return story::obeys(value, test.text("rule"), test.number("value"));
}

Spot place_of(Test test, World& world) {
    const Term& place = test.at("place");
    if (const auto known = world.fixed_places.find(&place); known != world.fixed_places.end())
        return known->second;
    Spot spot = spot_of(place, world);
    std::vector<int> relative_to;
    place.list_actors(relative_to);
    world.travel_of(spot);
    if (relative_to.empty()) world.fixed_places.emplace(&place, spot);
    return spot;
}

/// Calls `measure` with what the test is about: another entity, or a place as an entity without a size.
template <class Measuring>
Measure against_target(Test test, Entity& entity, World& world, Measuring measure) {
    std::optional<Entity> point;
    Entity& other = test.has("other")
                        ? world.entities[test.other()]
                        : point.emplace(Entity{.is_present = true, .spot = place_of(test, world)});
    if (!other.is_present) return std::nullopt;
    const std::string_view where = test.text("where");
    if (where != "anywhere" &&
        (gap_ahead(world, entity, other, test.text("along") == "heading") > 0) != (where == "ahead"))
        return std::nullopt;
    return measure(other, distance_between(world, entity, other, test));
}

Measure distance_of(Test test, Entity& entity, World& world) {
    return against_target(test, entity, world, [](Entity& /*other*/, double metres) { return metres; });
}

Measure headway_of(Test test, Entity& entity, World& world) {
    return against_target(test, entity, world, [&](Entity& other, double metres) {
        const bool follows =
            entity.speed > tolerance && (metres == 0 || gap_ahead(world, entity, other, true) > 0);
        return follows ? Measure(metres / entity.speed) : std::nullopt;
    });
}

Measure ttc_of(Test test, Entity& entity, World& world) {
    return against_target(test, entity, world, [&](Entity& other, double metres) {
        const double closing =
            dot(entity.velocity() - other.velocity(), direction_of(entity.spot.pose.heading)) *
            (gap_ahead(world, entity, other, true) < 0 ? -1 : 1);
        return closing > tolerance ? Measure(metres / closing) : std::nullopt;
    });
}

/// The part of `vector` in the test's `direction`, as seen with `heading`, or else `whole`.
double component(Test test, const Derivative& vector, double heading, double whole) {
    const std::string_view direction = test.text("direction");
    if (direction == "whole") return whole;
    const Vec2 local = rotated(vector.level, -heading);
    return direction == "vertical" ? vector.up : direction == "lateral" ? local.y : local.x;
}

Measure speed_of(Test test, Entity& entity, World& world) {
    if (!test.has("other"))
        return component(test, entity.measured_velocity, entity.spot.pose.heading, entity.speed);
    const Entity& other = world.entities[test.other()];
    if (!other.is_present) return std::nullopt;
    const Derivative difference{entity.measured_velocity.level - other.measured_velocity.level,
                                entity.measured_velocity.up - other.measured_velocity.up};
    return component(test, difference, other.spot.pose.heading, entity.speed - other.speed);
}

Measure acceleration_of(Test test, Entity& entity, World& /*world*/) {
    return component(test, entity.measured_acceleration, entity.spot.pose.heading, entity.acceleration);
}

// As in esmini, the first two hold once the time is over, and the third once it is reached.
bool stands_still(Test test, Entity& entity, World& /*world*/) {
    return entity.standing_for > test.number("time") + tolerance;
}

bool is_off_road(Test test, Entity& entity, World& /*world*/) {
    return entity.off_road_for > test.number("time") + tolerance;
}

bool is_at_end(Test test, Entity& entity, World& /*world*/) {
    return entity.at_end_for > test.number("time") - tolerance;
}

bool has_travelled(Test test, Entity& entity, World& /*world*/) {
    return entity.travelled >= test.number("value") - tolerance;
}

bool has_reached(Test test, Entity& entity, World& world) {
    const Vec2 goal = place_of(test, world).pose.position, here = entity.spot.pose.position;
    if (entity.body.is_ideal) return distance(here, goal) < test.number("tolerance");
    // A fast actor can pass the place between two frames.
    const Vec2 step = frame_seconds * entity.measured_velocity.level;
    const double share =
        world.frame == 0
            ? 0
            : std::clamp(dot(here - goal, step) / std::max(dot(step, step), tolerance), 0.0, 1.0);
    return distance(here - share * step, goal) < test.number("tolerance");
}

bool is_of_type(const Entity& entity, std::string_view type) {
    return type == "anything" || type == (entity.type == ActorType::object ? "an object"
                                          : is_vehicle(entity.type)        ? "a vehicle"
                                                                           : "a pedestrian");
}

bool touches(Test test, Entity& entity, World& world) {
    const std::span<const int> named = test.actors("others");
    return std::ranges::any_of(world.entities, [&](const Entity& other) {
        const int index = world.index_of(other);
        const bool counts = named.empty() ? is_of_type(other, test.text("type")) && index != entity.tow &&
                                                index != entity.trailer
                                          : std::ranges::count(named, index) > 0;
        return counts && &other != &entity && other.is_present && overlap(entity.box(), other.box());
    });
}

bool has_heading(Test test, Entity& entity, World& world) {
    double heading = entity.box().centre.heading;
    if (test.has("other"))
        heading -= world.entities[test.other()].box().centre.heading;
    else if (const auto here = test.text("from") == "road" ? world.travel_of(entity.spot) : std::nullopt)
        heading -= world.roads->pose_of(here->place).heading;
    return std::abs(wrap_angle(heading - test.number("value"))) <= test.number("tolerance");
}

/// Whether the lanes that the test names are there, and nobody is on them nearby.
bool is_clear(Test test, Entity& entity, World& world) {
    constexpr double all_lanes = 100;
    const double ahead = test.number("ahead"), behind = test.number("behind");
    const bool between_boxes = test.text("between") == "boxes", with_opposite = test.flag("with_oncoming");
    const std::span<const int> named = test.actors("others");
    std::vector<std::pair<double, double>> ranges;
    for (const Term* range : test.all("lanes"))
        ranges.emplace_back(range->number("from", -all_lanes), range->number("to", all_lanes));
    if (ranges.empty()) ranges.emplace_back(-all_lanes, all_lanes);
    const auto here = world.travel_of(entity.spot, entity.route);
    if (!here) return false;

    const RoadPlace own = world.roads->lane_under(here->place);
    std::set<int> lanes;
    for (const auto& [from, to] : ranges) {
        const auto last = static_cast<int>(std::clamp(to, -all_lanes, all_lanes));
        for (auto step = static_cast<int>(std::clamp(from, -all_lanes, all_lanes)); step <= last; ++step) {
            const int lane = lane_beside(own.lane, here->along ? step : -step);
            if ((with_opposite || lane * own.lane > 0) &&
                world.roads->is_driving_lane({own.road, own.s, lane}))
                lanes.insert(lane);
        }
    }
    return !lanes.empty() && std::ranges::none_of(world.entities, [&](Entity& other) {
        if (&other == &entity || !other.is_present ||
            (!named.empty() && std::ranges::count(named, world.index_of(other)) == 0))
            return false;
        const double gap = gap_ahead(world, entity, other, false);
        const double reach = between_boxes ? (entity.body.size.length + other.body.size.length) / 2 : 0;
        const double apart = gap + (between_boxes ? other.body.centre.x - entity.body.centre.x : 0);
        if (apart - reach > ahead || apart + reach < -behind) return false;
        const RoadPlace theirs = world.roads->lane_under(*other.spot.place);
        // Each lane is followed to where the other is, since its id can change on the way.
        return std::ranges::any_of(lanes, [&](int lane) {
            const RoadPlace there =
                world.roads->travel({{own.road, own.s, lane}, here->along}, gap, entity.route).place;
            return there.road == theirs.road && there.lane == theirs.lane;
        });
    });
}

/// With its own eyes, also if it is the ego and has sensors.
bool sees_other(Test test, Entity& entity, World& world) {
    const Entity& other = world.entities[test.other()];
    if (!other.is_present) return false;
    std::vector<ActorBox> boxes;
    std::size_t viewer = 0, target = 0;
    for (const Entity& each : world.entities) {
        if (&each == &entity) viewer = boxes.size();
        if (&each == &other) target = boxes.size();
        if (each.is_present) boxes.push_back({each.type, each.body.size, world.state_of(each)});
    }
    return LineOfSight(or_open_ground(world.surroundings), boxes, viewer).sees(target) ==
           (test.text("state") == "sees");
}

const std::map<std::string_view, Measure (*)(Test, Entity&, World&)> entity_measures{
    {"distance", distance_of},
    {"headway", headway_of},
    {"ttc", ttc_of},
    {"speed", speed_of},
    {"acceleration", acceleration_of}};

const std::map<std::string_view, bool (*)(Test, Entity&, World&)> entity_tests{
    {"standstill", stands_still}, {"end_of_road", is_at_end}, {"off_road", is_off_road},
    {"travelled", has_travelled}, {"reach", has_reached},     {"contact", touches},
    {"heading", has_heading},     {"clear", is_clear},        {"visible", sees_other}};

bool holds_for(Test test, Entity& entity, World& world, std::optional<double>& nearest) {
    if (!entity.is_present) return false;
    const auto measure = entity_measures.find(test.kind().name);
    if (measure == entity_measures.end()) return entity_tests.at(test.kind().name)(test, entity, world);
    const Measure value = measure->second(test, entity, world);
    if (!value) return false;
    if (!nearest || std::abs(*value - test.number("value")) < std::abs(*nearest - test.number("value")))
        nearest = value;
    return obeys(*value, test);
}

bool light_shows(Test test, const World& world) {
    const auto switched = world.switched_lights.find(test.text("light"));
    if (switched != world.switched_lights.end()) return switched->second == test.text("state");
    const auto program = std::ranges::find(*world.signals, test.text("light"), &SignalProgram::signal);
    return name_of(program == world.signals->end() ? Light::off : program->light_at(world.frame)) ==
           test.text("state");
}

bool variable_obeys(Test test, const World& world) {
    return story::obeys(world.values.at(std::string(test.text("variable"))), test.text("rule"),
                        test.text("value"));
}

}  // namespace

bool holds(const Term& condition, World& world, std::vector<int>& triggering,
           std::optional<double>& nearest) {
    if (condition.is("time")) return obeys(world.time(), condition);
    if (condition.is("light")) return light_shows(condition, world);
    if (condition.is("variable")) return variable_obeys(condition, world);
    const std::span<const int> actors = condition.actors("actor");
    std::size_t count = 0;
    for (const int actor : actors) {
        if (!holds_for(condition, world.entities[actor], world, nearest)) continue;
        triggering.push_back(actor);
        ++count;
    }
    return count > 0 && (count == actors.size() || condition.text("needs") == "any");
}

}  // namespace nearmiss::story
