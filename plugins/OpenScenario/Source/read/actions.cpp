#include "plugins/OpenScenario/Source/read/actions.h"

#include "plugins/OpenScenario/Source/read/conditions.h"
#include "plugins/OpenScenario/Source/read/positions.h"
#include "plugins/Shared/xml_reading.h"

namespace nearmiss::openscenario {
namespace {

void put_at(const Element& position, Entity& entity, World& world) {
    entity.spot = spot_of(position, world, &entity.route);
    entity.is_present = entity.was_moved = true;
}

Motion teleport(const Element& action, Entity& entity, World& world) {
    put_at(action.at("Position"), entity, world);
    return {};
}

Motion assign_route(const Element& action, Entity& entity, World& world) {
    entity.route = route_of(action.choice(), world);
    return {};
}

Motion acquire_position(const Element& action, Entity& entity, World& world) {
    Spot goal = spot_of(action.at("Position"), world);
    if (const auto here = world.travel_of(entity.spot); here && world.travel_of(goal))
        entity.route = world.roads.route_between(*here, *goal.place);
    return {};
}

void add_or_delete(const Element& action, World& world) {
    Entity& entity = world.entity(action);
    entity.is_present = false;
    if (const Element* adding = action.find("AddEntityAction")) put_at(adding->at("Position"), entity, world);
}

void set_value(const Element& action, World& world) {
    std::string& value =
        world.values[action.text(action.has("parameterRef") ? "parameterRef" : "variableRef")];
    if (const Element* setting = action.find("SetAction")) {
        value = setting->text("value");
        return;
    }
    const Element& rule = action.choice().at("Rule").choice();
    const double before = xml::parse_number(value).value_or(0);
    value = fmt::format(
        "{}", rule.name == "AddValue" ? before + rule.number("value") : before * rule.number("value"));
}

Weather weather_in(const Element& weather) {
    constexpr double fog_within = 1000;
    const Element* falling = weather.find("Precipitation");
    const std::string type = falling ? falling->text("precipitationType", "dry") : "dry";
    if (type != "dry") return type == "snow" ? Weather::snow : Weather::rain;
    if (const Element* fog = weather.find("Fog"); fog && fog->number("visualRange", fog_within) < fog_within)
        return Weather::fog;
    static const std::set<std::string> grey{"overcast",   "rainy",      "sixOktas",
                                            "sevenOktas", "eightOktas", "nineOktas"};
    return grey.contains(weather.text("fractionalCloudCover", weather.text("cloudState", "")))
               ? Weather::overcast
               : Weather::clear;
}

void set_environment(const Element& action, World& world) {
    // A scenario has one set of conditions.
    if (world.time > 0) return world.pass_over(action);
    const Element& environment = action.choice();
    if (const Element* weather = environment.find("Weather")) world.conditions.weather = weather_in(*weather);
    if (const Element* road = environment.find("RoadCondition")) {
        const double grip = road->number("frictionScaleFactor");
        world.conditions.surface = grip < 0.4    ? RoadState::icy
                                   : grip < 0.85 ? RoadState::wet
                                                 : RoadState::dry;
    }
    const Element* time = environment.find("TimeOfDay");
    const std::string stamp = time ? time->text("dateTime", "") : "";
    if (const std::size_t at = stamp.find('T'); at != std::string::npos && stamp.size() > at + 5) {
        const double minute = 60 * xml::parse_number(stamp.substr(at + 1, 2)).value_or(12) +
                              xml::parse_number(stamp.substr(at + 4, 2)).value_or(0);
        world.conditions.minute = std::clamp(static_cast<int>(minute), 0, minutes_per_day - 1);
    }
}

void set_light(const Element& action, World& world) {
    world.lights[action.text("name")] = action.text("state");
}

const std::map<std::string_view, Motion (*)(const Element&, Entity&, World&)> private_actions{
    {"TeleportAction", teleport},
    {"AssignRouteAction", assign_route},
    {"AcquirePositionAction", acquire_position},
    {"SpeedAction", speed_motion},
    {"SpeedProfileAction", speed_profile_motion},
    {"LongitudinalDistanceAction", distance_motion},
    {"SynchronizeAction", synchronized_motion},
    {"LaneChangeAction", lane_change_motion},
    {"LaneOffsetAction", lane_offset_motion},
    {"FollowTrajectoryAction", trajectory_motion}};

const std::map<std::string_view, void (*)(const Element&, World&)> global_actions{
    {"EntityAction", add_or_delete},
    {"ParameterAction", set_value},
    {"VariableAction", set_value},
    {"EnvironmentAction", set_environment},
    {"TrafficSignalStateAction", set_light}};

/// What is inside the elements that only sort actions.
const Element& kind_of(const Element& action) {
    static const std::set<std::string_view> groups{
        "PrivateAction",    "GlobalAction",         "LongitudinalAction",  "LateralAction",
        "RoutingAction",    "InfrastructureAction", "TrafficSignalAction", "AppearanceAction",
        "ControllerAction", "TrafficAction",        "TrailerAction"};
    return groups.contains(action.name) && !action.children.empty() ? kind_of(action.children.front())
                                                                    : action;
}

}  // namespace

Motion start_private(const Element& action, Entity& entity, World& world) {
    const auto found = private_actions.find(kind_of(action).name);
    return found == private_actions.end() ? Motion() : found->second(kind_of(action), entity, world);
}

void do_global(const Element& action, World& world) {
    if (const auto found = global_actions.find(kind_of(action).name); found != global_actions.end())
        found->second(kind_of(action), world);
}

void note_unsupported(const Element& root, World& world) {
    for (const char* group : {"PrivateAction", "GlobalAction"}) {
        for (const Element* action : root.descendants(group)) {
            const Element& kind = kind_of(*action);
            if (!private_actions.contains(kind.name) && !global_actions.contains(kind.name))
                world.pass_over(kind);
        }
    }
    for (const Element* command : root.descendants("CustomCommandAction")) {
        if (command->text("type", "") != "nothing") world.pass_over(*command);
    }
    for (const char* name :
         {"ObjectController", "TrafficSignalController", "Trailer", "ExternalObjectReference"}) {
        for (const Element* each : root.descendants(name)) world.pass_over(*each);
    }
    for (const Element* condition : root.descendants("Condition")) {
        if (!is_supported(test_of(*condition))) world.pass_over(test_of(*condition));
    }
}

}  // namespace nearmiss::openscenario
