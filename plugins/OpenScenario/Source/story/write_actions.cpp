#include "plugins/OpenScenario/Source/appearance.h"
#include "plugins/OpenScenario/Source/lights.h"
#include "plugins/OpenScenario/Source/story/fields.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using story::Category;
using xml::add;
using xml::nest;

/// An action, and the name of the entity that does it.
struct Action : Fields {
    std::string entity;

    std::string other_or_own() const { return has("other") ? other() : entity; }
};

Node add_dynamics(Node parent, const char* name, const Action& action) {
    for (const char* dimension : {"time", "distance", "rate"}) {
        if (action.has(dimension))
            return action.set(add(parent, name, {{"dynamicsDimension", dimension}}),
                              {{"dynamicsShape", "shape"}, {"value", dimension}});
    }
    return add(parent, name, {{"dynamicsDimension", "time"}, {"dynamicsShape", "step"}, {"value", 0}});
}

bool has_limits(const Action& action) {
    return std::ranges::any_of(action.clause.fields,
                               [](const auto& field) { return field.first.starts_with("max_"); });
}

void add_constraints(Node parent, const Action& action) {
    const Node element =
        action.set(add(parent, "DynamicConstraints"), {{"maxSpeed", "max_speed"},
                                                       {"maxAcceleration", "max_acceleration"},
                                                       {"maxDeceleration", "max_braking"}});
    if (action.writer.minor() >= 2)
        action.set(element,
                   {{"maxAccelerationRate", "max_jerk"}, {"maxDecelerationRate", "max_braking_jerk"}});
}

/// A speed that is another's plus `speed`, or else times `factor`.
Node add_relative_speed(Node parent, const char* name, const Action& action) {
    const bool is_delta = action.is_number("factor", 1);
    action.require(is_delta || !action.has("speed") || action.is_number("speed", 0), "factor and speed");
    return add(parent, name,
               {{"speedTargetValueType", is_delta ? "delta" : "factor"},
                {"value", !is_delta             ? action.text("factor")
                          : action.has("speed") ? action.text("speed")
                                                : "0"}});
}

void write_speed(Node parent, const Action& action) {
    const Node element = nest(parent, {"LongitudinalAction", "SpeedAction"});
    const Node dynamics = add_dynamics(element, "SpeedActionDynamics", action);
    if (action.is("is_limited", "true") && action.writer.minor() >= 2)
        xml::set(dynamics, {"followingMode", "follow"});
    const Node target = add(element, "SpeedActionTarget");
    if (!action.has("other")) {
        action.set(add(target, "AbsoluteTargetSpeed"), {{"value", "speed"}});
        return;
    }
    const Node relative = add_relative_speed(target, "RelativeTargetSpeed", action);
    xml::set(action.set(relative, {{"continuous", "is_continuous"}}), {"entityRef", action.other()});
}

void write_speed_profile(Node parent, const Action& action) {
    action.require_version(2);
    action.require(!action.clause.parts.empty(), "lack of entries");
    const Node element = nest(parent, {"LongitudinalAction", "SpeedProfileAction"});
    xml::set(element, {"followingMode", action.is("is_limited", "true") ? "follow" : "position"});
    if (action.has("other")) xml::set(element, {"entityRef", action.other()});
    if (has_limits(action)) add_constraints(element, action);
    for (const Clause& entry : action.clause.parts)
        Fields(action.writer, entry, Category::item)
            .set(add(element, "SpeedProfileEntry"), {{"speed", "speed"}, {"time", "time"}});
}

Node add_keeping(Node parent, const char* name, const Action& action) {
    return action.set(
        add(parent, name, {{"entityRef", action.other()}, {"freespace", action.is("between", "boxes")}}),
        {{"continuous", "is_continuous"}});
}

void write_keep_distance(Node parent, const Action& action) {
    const Node element = add_keeping(add(parent, "LongitudinalAction"), "LongitudinalDistanceAction", action);
    action.set(element,
               {action.has("headway") ? std::pair("timeGap", "headway") : std::pair("distance", "distance")});
    if (action.is("is_limited", "true")) add_constraints(element, action);
    if (action.writer.minor() == 0) return;
    xml::set(element, {"displacement", action.word("side", {{"behind", "trailingReferencedEntity"},
                                                            {"ahead of", "leadingReferencedEntity"},
                                                            {"from", "any"}})});
    xml::set(element, {"coordinateSystem", action.word("along", {{"road", "road"}, {"heading", "entity"}})});
}

void write_keep_beside(Node parent, const Action& action) {
    const Node element = add_keeping(add(parent, "LateralAction"), "LateralDistanceAction", action);
    action.set(element, {{"distance", "distance"}});
    if (has_limits(action)) add_constraints(element, action);
    if (action.writer.minor() == 0) return;
    xml::set(element, {"displacement", action.word("side", {{"side", "any"},
                                                            {"left", "leftToReferencedEntity"},
                                                            {"right", "rightToReferencedEntity"}})});
    xml::set(element, {"coordinateSystem", "road"});
}

void write_synchronise(Node parent, const Action& action) {
    const Node element = add(parent, "SynchronizeAction", {{"masterEntityRef", action.other()}});
    const bool is_later = action.writer.minor() > 0;
    if (is_later)
        action.set(element, {{"targetTolerance", "tolerance"}, {"targetToleranceMaster", "other_tolerance"}});
    action.writer.write_place(add(element, "TargetPositionMaster"), *action.part("other_place"));
    action.writer.write_place(add(element, "TargetPosition"), *action.part("place"));
    if (!action.has("speed") && !action.has("factor")) return;
    const Node ending = add(element, "FinalSpeed");
    const Node speed = action.has("factor") ? add_relative_speed(ending, "RelativeSpeedToMaster", action)
                                            : action.set(add(ending, "AbsoluteSpeed"), {{"value", "speed"}});
    if (!action.has("steady_time") && !action.has("steady_distance")) return;
    action.require_version(1);
    if (action.has("steady_time")) {
        action.set(add(speed, "TargetTimeSteadyState"), {{"time", "steady_time"}});
    } else {
        action.set(add(speed, "TargetDistanceSteadyState"), {{"distance", "steady_distance"}});
    }
}

void write_lane_change(Node parent, const Action& action) {
    const Node element = nest(parent, {"LateralAction", "LaneChangeAction"});
    if (action.clause.fields.contains("offset")) action.set(element, {{"targetLaneOffset", "offset"}});
    add_dynamics(element, "LaneChangeActionDynamics", action);
    const Node target = add(element, "LaneChangeTarget");
    if (action.has("lane")) {
        action.set(add(target, "AbsoluteTargetLane"), {{"value", "lane"}});
    } else {
        action.set(add(target, "RelativeTargetLane", {{"entityRef", action.other_or_own()}}),
                   {{"value", "lanes"}});
    }
}

void write_lane_offset(Node parent, const Action& action) {
    action.require(!action.has("time") && !action.has("rate") && !action.has("distance"), "pace");
    const Node element =
        action.set(nest(parent, {"LateralAction", "LaneOffsetAction"}), {{"continuous", "is_continuous"}});
    action.set(add(element, "LaneOffsetActionDynamics"),
               {{"dynamicsShape", "shape"}, {"maxLateralAcc", "max_acceleration"}});
    const Node target = add(element, "LaneOffsetTarget");
    if (action.has("by")) {
        action.set(add(target, "RelativeTargetLaneOffset", {{"entityRef", action.entity}}),
                   {{"value", "by"}});
    } else {
        action.set(action.has("other")
                       ? add(target, "RelativeTargetLaneOffset", {{"entityRef", action.other()}})
                       : add(target, "AbsoluteTargetLaneOffset"),
                   {{"value", "offset"}});
    }
}

void write_route(Node parent, const Action& action) {
    const Node routing = add(parent, "RoutingAction");
    if (const Clause* route = action.part("route"))
        return action.writer.write_route(add(routing, "AssignRouteAction"), *route);
    action.require(action.part("place") != nullptr, "lack of a place");
    action.writer.write_place(nest(routing, {"AcquirePositionAction", "Position"}), *action.part("place"));
}

void write_follow(Node parent, const Action& action) {
    const Node element = nest(parent, {"RoutingAction", "FollowTrajectoryAction"});
    if (!action.is_number("skip", 0)) {
        action.require_version(1);
        action.set(element, {{"initialDistanceOffset", "skip"}});
    }
    action.writer.write_path(action.writer.minor() > 0 ? add(element, "TrajectoryRef") : element,
                             *action.part("path"));
    const Node reference = add(element, "TimeReference");
    if (action.is("timing", "none")) {
        add(reference, "None");
    } else {
        action.set(
            add(reference, "Timing"),
            {{"domainAbsoluteRelative", "timing"}, {"scale", "time_scale"}, {"offset", "time_offset"}});
    }
    add(element, "TrajectoryFollowingMode",
        {{"followingMode", action.is("turns_evenly", "true") ? "follow" : "position"}});
}

/// Not as flashing: esmini never ends such an action, so nothing could wait for its event.
void write_lamp(Node parent, const Action& action) {
    action.require_version(first_minor_with_lamps);
    action.require(!action.has("time"), "duration");
    write_vehicle_light(parent,
                        action.word("lamp", {{"left indicator", "indicatorLeft"},
                                             {"right indicator", "indicatorRight"},
                                             {"hazard lights", "warningLights"},
                                             {"brake lights", "brakeLights"}}),
                        action.word("state", {{"on", "on"}, {"off", "off"}}), action.writer.minor());
}

void write_door(Node parent, const Action& action) {
    action.require_version(first_minor_with_lamps);
    write_vehicle_door(parent, action.is("side", "left"), action.is("state", "open"), action.writer.minor());
}

void write_place_of(Node parent, const Action& action) {
    action.require(action.part("place") != nullptr, "lack of a place");
    action.writer.write_place(add(parent, "Position"), *action.part("place"));
}

void write_teleport(Node parent, const Action& action) {
    write_place_of(add(parent, "TeleportAction"), action);
}

void write_trailer(Node parent, const Action& action) {
    action.require_version(3);
    const Node element = add(parent, "TrailerAction");
    if (action.has("other")) {
        add(element, "ConnectTrailerAction", {{"trailerRef", action.other()}});
    } else {
        add(element, "DisconnectTrailerAction");
    }
}

void write_presence(Node parent, const Action& action) {
    const Node element = add(parent, "EntityAction", {{"entityRef", action.entity}});
    if (action.clause.kind == "appear") return write_place_of(add(element, "AddEntityAction"), action);
    add(element, "DeleteEntityAction");
}

void write_set_light(Node parent, const Action& action) {
    write_light_state(parent, action.writer.light(std::string(action.raw("light"))),
                      lamp_states_of(action.writer.value(action.raw("state"))));
}

void write_set_variable(Node parent, const Action& action) {
    const std::string_view name = action.raw("variable");
    const Node element = action.writer.is_variable(name)
                             ? add(parent, "VariableAction", {{"variableRef", name}})
                             : add(parent, "ParameterAction", {{"parameterRef", name}});
    const bool is_factor = action.is("operation", "is multiplied by");
    const Node operation =
        action.is("operation", "is set to")
            ? add(element, "SetAction")
            : nest(element, {"ModifyAction", "Rule", is_factor ? "MultiplyByValue" : "AddValue"});
    xml::set(operation, {"value", action.writer.text(action.raw("value"), is_factor ? "" : name)});
}

using Writers = std::map<std::string_view, void (*)(Node, const Action&)>;

const Writers private_writers{{"speed", write_speed},
                              {"start_speed", write_speed},
                              {"speed_profile", write_speed_profile},
                              {"keep_distance", write_keep_distance},
                              {"synchronise", write_synchronise},
                              {"lane_change", write_lane_change},
                              {"lane_offset", write_lane_offset},
                              {"keep_beside", write_keep_beside},
                              {"route", write_route},
                              {"follow", write_follow},
                              {"lamp", write_lamp},
                              {"door", write_door},
                              {"appear", write_teleport},
                              {"connect_trailer", write_trailer},
                              {"disconnect_trailer", write_trailer}};

const Writers global_writers{{"appear", write_presence},
                             {"leave", write_presence},
                             {"set_light", write_set_light},
                             {"set_variable", write_set_variable}};

}  // namespace

bool ClauseWriter::is_private(const Clause& action, const std::string& actor, bool is_initial) const {
    if (action.kind == "appear" && (action.fields.contains("actor") || (!is_initial && comes_later(actor))))
        return false;
    return private_writers.contains(action.kind);
}

void ClauseWriter::write_action(Node parent, const Clause& action, const std::string& actor,
                                bool is_initial) const {
    const Action fields{{*this, action, Category::action},
                        entity(action.fields.contains("actor") ? action.fields.at("actor") : actor)};
    if (is_private(action, actor, is_initial))
        return private_writers.at(action.kind)(add(parent, "PrivateAction"), fields);
    if (const auto found = global_writers.find(action.kind); found != global_writers.end())
        return found->second(add(parent, "GlobalAction"), fields);
    fields.require(action.kind == "unsupported", "kind of action");
    add(add(parent, "UserDefinedAction"), "CustomCommandAction", {{"type", "nothing"}});
}

}  // namespace nearmiss::openscenario
