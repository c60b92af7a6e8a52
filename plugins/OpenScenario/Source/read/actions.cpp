#include "plugins/OpenScenario/Source/read/actions.h"

#include "plugins/OpenScenario/Source/read/places.h"
#include "runtime/core/phrase.h"

namespace nearmiss::openscenario {
namespace {

using Action = const Element&;

Draft draft_of(const char* kind, Action action) {
    return {story::Category::action, kind, action};
}

void take_shape(Draft& draft, const Element& dynamics) {
    draft.set("shape", dynamics.word("dynamicsShape", {"step", "linear", "cubic", "sinusoidal"}));
}

/// From an element such as <SpeedActionDynamics>.
void take_change(Draft& draft, const Element& dynamics) {
    take_shape(draft, dynamics);
    const std::string_view dimension = dynamics.word("dynamicsDimension", {"time", "distance", "rate"});
    dynamics.number("value", 0);
    if (draft.clause.fields["shape"] != "step")
        draft.set(dimension, "0").take_if_given(dimension, dynamics, "value");
}

/// Returns whether the action has any.
bool take_limits(Draft& draft, Action action) {
    const Element* limits = action.find("DynamicConstraints");
    if (!limits) return false;
    draft.take_if_given("max_speed", *limits, "maxSpeed")
        .take_if_given("max_acceleration", *limits, "maxAcceleration")
        .take_if_given("max_braking", *limits, "maxDeceleration")
        .take_if_given("max_jerk", *limits, "maxAccelerationRate")
        .take_if_given("max_braking_jerk", *limits, "maxDecelerationRate");
    return true;
}

bool follows(const Element& element) {
    return element.word("followingMode", {"position", "follow"}) == "follow";
}

void take_relative_speed(Draft& draft, const Element& target) {
    const bool is_factor = target.word("speedTargetValueType", {"delta", "factor"}) == "factor";
    draft.set("speed", "0").set("factor", "1").take(is_factor ? "factor" : "speed", target, "value");
}

Clause speed(Action action, Context& context) {
    Draft draft = draft_of("speed", action);
    const Element& target = action.at("SpeedActionTarget").choice();
    if (target.name == "RelativeTargetSpeed") {
        take_relative_speed(draft.set("other", context.actor(target)), target);
    } else {
        draft.take("speed", target, "value");
    }
    draft.take_if_given("is_continuous", target, "continuous");
    // Without dynamics it is a step, as in esmini.
    if (const Element* dynamics = action.find("SpeedActionDynamics")) {
        take_change(draft, *dynamics);
        if (follows(*dynamics)) draft.set("is_limited", "true");
    }
    return draft.clause;
}

Clause speed_profile(Action action, Context& context) {
    Draft draft = draft_of("speed_profile", action);
    if (follows(action)) draft.set("is_limited", "true");
    if (action.has("entityRef")) draft.set("other", context.actor(action));
    take_limits(draft, action);
    for (const Element* entry : action.all("SpeedProfileEntry"))
        draft.add("entry", Draft(story::Category::item, "entry", *entry)
                               .take("speed", *entry, "speed")
                               .take_if_given("time", *entry, "time")
                               .clause);
    return draft.clause;
}

Clause keep_distance(Action action, Context& context) {
    Draft draft = draft_of("keep_distance", action);
    draft.set("other", context.actor(action)).take("is_continuous", action, "continuous");
    const bool is_timed = !action.has("distance");
    draft.take(is_timed ? "headway" : "distance", action, is_timed ? "timeGap" : "distance");
    draft.choose(
        "side", action, "displacement",
        {{"trailingReferencedEntity", "behind"}, {"leadingReferencedEntity", "ahead of"}, {"any", "from"}});
    draft.choose("along", action, "coordinateSystem",
                 {{"entity", "heading"}, {"road", "road"}, {"lane", "road"}});
    take_between(draft, action);
    if (take_limits(draft, action)) draft.set("is_limited", "true");
    return draft.clause;
}

Clause synchronise(Action action, Context& context) {
    Draft draft = draft_of("synchronise", action);
    draft.set("other", context.actor(action, "masterEntityRef"))
        .take_if_given("tolerance", action, "targetTolerance")
        .take_if_given("other_tolerance", action, "targetToleranceMaster")
        .add("place", read_place(action.at("TargetPosition"), context))
        .add("other_place", read_place(action.at("TargetPositionMaster"), context));
    const Element* final_speed = action.find("FinalSpeed");
    if (!final_speed) return draft.clause;
    const Element& ending = final_speed->choice();
    if (ending.name == "AbsoluteSpeed") {
        draft.take("speed", ending, "value");
    } else {
        take_relative_speed(draft, ending);
    }
    if (ending.children.empty()) return draft.clause;
    const Element& steady = ending.choice();
    const bool is_timed = steady.has("time");
    return draft.take(is_timed ? "steady_time" : "steady_distance", steady, is_timed ? "time" : "distance")
        .clause;
}

Clause lane_change(Action action, Context& context) {
    Draft draft = draft_of("lane_change", action);
    const Element& target = action.at("LaneChangeTarget").choice();
    const bool is_relative = target.name == "RelativeTargetLane";
    if (is_relative) draft.set("other", context.actor(target));
    draft.take(is_relative ? "lanes" : "lane", target, "value")
        .take_if_given("offset", action, "targetLaneOffset");
    const Element& dynamics = action.at("LaneChangeActionDynamics");
    dynamics.word("followingMode", {"position"});
    take_change(draft, dynamics);
    return draft.clause;
}

Clause lane_offset(Action action, Context& context) {
    Draft draft = draft_of("lane_offset", action);
    const Element& target = action.at("LaneOffsetTarget").choice();
    if (target.name == "RelativeTargetLaneOffset") draft.set("other", context.actor(target));
    const Element& dynamics = action.at("LaneOffsetActionDynamics");
    take_shape(draft, dynamics);
    return draft.take("offset", target, "value")
        .take_if_given("max_acceleration", dynamics, "maxLateralAcc")
        .take("is_continuous", action, "continuous")
        .clause;
}

Clause keep_beside(Action action, Context& context) {
    Draft draft = draft_of("keep_beside", action);
    // It is measured across the road, which is across the other for as long as that keeps to its lane.
    action.word("coordinateSystem", {"road", "lane"});
    draft.set("other", context.actor(action))
        .take_if_given("distance", action, "distance")
        .take("is_continuous", action, "continuous")
        .choose("side", action, "displacement",
                {{"any", "side"}, {"leftToReferencedEntity", "left"}, {"rightToReferencedEntity", "right"}});
    take_between(draft, action);
    take_limits(draft, action);
    return draft.clause;
}

Clause follow(Action action, Context& context) {
    Draft draft = draft_of("follow", action);
    const Element* reference = action.find("TrajectoryRef");
    draft.add("path", read_path(reference ? reference->choice() : action.at("Trajectory"), context));
    draft.take_if_given("skip", action, "initialDistanceOffset");
    if (const Element* mode = action.find("TrajectoryFollowingMode"); mode && follows(*mode)) {
        context.notes.assumed(phrase("A trajectory with followingMode=\"follow\" is kept to exactly: {}."),
                              mode->place);
        draft.set("turns_evenly", "true");
    }
    const Element* time_reference = action.find("TimeReference");
    if (time_reference) time_reference->find("None");
    const Element* timing = time_reference ? time_reference->find("Timing") : nullptr;
    if (!timing) return draft.clause;
    return draft.set("timing", timing->word("domainAbsoluteRelative", {"absolute", "relative"}))
        .take_if_given("time_scale", *timing, "scale")
        .take_if_given("time_offset", *timing, "offset")
        .clause;
}

Clause teleport(Action action, Context& context) {
    return draft_of("appear", action).add("place", read_place(action.at("Position"), context)).clause;
}

Clause assign_route(Action action, Context& context) {
    return draft_of("route", action).add("route", read_route(action.choice(), context)).clause;
}

Clause acquire_position(Action action, Context& context) {
    return draft_of("route", action).add("place", read_place(action.at("Position"), context)).clause;
}

Clause connect_trailer(Action action, Context& context) {
    return draft_of("connect_trailer", action).set("other", context.actor(action, "trailerRef")).clause;
}

Clause disconnect_trailer(Action action, Context& /*context*/) {
    return draft_of("disconnect_trailer", action).clause;
}

Clause add_or_delete(Action action, Context& context) {
    const Element* adding = action.find("AddEntityAction");
    if (!adding) action.at("DeleteEntityAction");
    Clause clause = adding ? teleport(*adding, context) : Clause{"leave"};
    clause.fields["actor"] = context.actor(action);
    return clause;
}

Clause set_variable(Action action, Context& context) {
    Draft draft = draft_of("set_variable", action);
    draft.set("variable", context.variable(action));
    if (const Element* setting = action.find("SetAction"))
        return draft.take("value", *setting, "value").clause;
    const Element& rule = action.choice().at("Rule").choice();
    rule.number("value");
    return draft.set("operation", rule.name == "AddValue" ? "rises by" : "is multiplied by")
        .take("value", rule, "value")
        .clause;
}

Clause set_light(Action action, Context& context) {
    Draft draft = draft_of("set_light", action);
    take_light(draft, action, context);
    return draft.clause;
}

/// A lamp or a door. Nothing for any other, such as the low beam.
std::optional<Clause> appearance(Action action) {
    static const std::map<std::string_view, std::string_view> lamps{{"indicatorLeft", "left indicator"},
                                                                    {"indicatorRight", "right indicator"},
                                                                    {"warningLights", "hazard lights"},
                                                                    {"brakeLights", "brake lights"}};
    const auto peek = [&](const char* element, const char* attribute) {
        const std::vector<const Element*> found = action.descendants(element);
        return found.empty() ? std::string_view() : found.front()->peek(attribute);
    };
    const std::string_view part = peek("VehicleComponent", "vehicleComponentType");
    const auto lamp = lamps.find(peek("VehicleLight", "vehicleLightType"));
    if (!part.starts_with("door") && lamp == lamps.end()) return std::nullopt;
    // The rest says how it looks.
    action.mark_all_read();
    if (!part.starts_with("door"))
        return draft_of("lamp", action)
            .set("lamp", lamp->second)
            .set("state", peek("LightState", "mode") == "off" ? "off" : "on")
            .clause;
    return draft_of("door", action)
        .set("side", part.ends_with("Left") ? "left" : "right")
        .set("state", story::number_in(peek("AnimationState", "state")) == 0 ? "shut" : "open")
        .clause;
}

const std::map<std::string_view, Clause (*)(Action, Context&)> readers{
    {"TeleportAction", teleport},
    {"AssignRouteAction", assign_route},
    {"AcquirePositionAction", acquire_position},
    {"SpeedAction", speed},
    {"SpeedProfileAction", speed_profile},
    {"LongitudinalDistanceAction", keep_distance},
    {"SynchronizeAction", synchronise},
    {"LaneChangeAction", lane_change},
    {"LaneOffsetAction", lane_offset},
    {"LateralDistanceAction", keep_beside},
    {"FollowTrajectoryAction", follow},
    {"ConnectTrailerAction", connect_trailer},
    {"DisconnectTrailerAction", disconnect_trailer},
    {"EntityAction", add_or_delete},
    {"ParameterAction", set_variable},
    {"VariableAction", set_variable},
    {"TrafficSignalStateAction", set_light}};

/// Actions that are not played, and without which everyone is still where the file means them to be.
const std::set<std::string_view> inessential{
    "ControllerAction", "ActivateControllerAction", "VisibilityAction",  "LightStateAction",
    "AnimationAction",  "EnvironmentAction",        "UserDefinedAction", "SetMonitorAction"};

}  // namespace

const Element& innermost_action(const Element& action) {
    static const std::set<std::string_view> groups{
        "PrivateAction", "GlobalAction",         "LongitudinalAction",  "LateralAction",
        "RoutingAction", "InfrastructureAction", "TrafficSignalAction", "AppearanceAction",
        "TrafficAction", "TrailerAction"};
    const Element* kind = &action;
    for (; groups.contains(kind->name) && !kind->children.empty(); kind = &kind->children.front())
        kind->is_read = true;
    return *kind;
}

std::optional<Clause> read_action(const Element& action, Context& context) {
    if (action.name == "UserDefinedAction" && !action.children.empty() &&
        action.children.front().peek("type") == "nothing") {
        action.children.front().mark_all_read();
        return std::nullopt;
    }
    const Element& kind = innermost_action(action);
    Clause clause = unsupported(action, kind.name, !inessential.contains(kind.name));
    context.notes.attempt(action, [&] {
        if (const auto reader = readers.find(kind.name); reader != readers.end()) {
            kind.is_read = true;
            clause = reader->second(kind, context);
        } else if (kind.name == "LightStateAction" || kind.name == "AnimationAction") {
            clause = appearance(action).value_or(clause);
        }
    });
    clause.origin = {kind.place, action.key};
    return clause;
}

}  // namespace nearmiss::openscenario
