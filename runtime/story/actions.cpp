#include "runtime/story/actions.h"

#include "runtime/core/phrase.h"
#include "runtime/story/positions.h"
#include "runtime/story/vehicle.h"

namespace nearmiss::story {
namespace {

/// It stops the entity's other motions of those controls, and is done.
Motion instant(bool sets_speed, bool steers) {
    return {sets_speed, steers};
}

Motion appear(const Term& action, Entity& entity, World& world) {
    // A trailer is where its vehicle puts it.
    if (entity.tow >= 0) throw action.fault(phrase("moves a trailer that is connected"));
    if (const Term* place = action.find("place")) {
        entity.spot = spot_of(*place, world, &entity.route);
        entity.spot.is_oriented &= entity.body.is_ideal;
        entity.slip = entity.yaw = 0;
    } else if (!entity.was_placed) {
        entity.take_state(entity.start);
    } else if (entity.is_present) {
        return {};
    }
    entity.is_present = !entity.is_awaited;
    entity.was_placed = entity.was_moved = entity.was_teleported = true;
    entity.is_at_end = false;
    if (entity.owns_steering) settle_on_course(entity, world);
    world.pull_trailers(entity, true);
    return {};
}

Motion leave(const Term& /*action*/, Entity& entity, World& /*world*/) {
    entity.is_present = entity.is_awaited = false;
    return {};
}

Motion start_speed(const Term& action, Entity& entity, World& /*world*/) {
    entity.speed = entity.start.speed = std::clamp(action.number("speed"), -max_speed, max_speed);
    return {};
}

Motion set_body(const Term& action, Entity& entity, World& world) {
    const ActorState state = world.state_of(entity);
    Body& body = entity.body;
    body.size = {action.number("length", body.size.length), action.number("width", body.size.width),
                 action.number("height", body.size.height)};
    body.centre = {action.number("centre_x", body.centre.x), action.number("centre_y", body.centre.y)};
    if (action.text("model") == "openscenario") {
        body.is_ideal = true;
        body.most_acceleration = body.most_braking = max_speed;
        entity.owns_speed = entity.owns_steering = !entity.is_planned;
    }
    const auto limit = [&](const char* name, double most) {
        // On a dry road, a body may be given better tyres than the usual ones.
        return std::min(action.number(name, most), body.is_ideal || world.grip == 1 ? never : most);
    };
    body.most_speed = std::min(limit("max_speed", body.most_speed), max_speed);
    body.most_acceleration = limit("max_acceleration", body.most_acceleration);
    body.most_braking = limit("max_braking", body.most_braking);
    body.axle_behind = action.number("axle_behind", body.axle_behind);
    body.turns_evenly |= action.flag("turns_evenly");
    for (const auto& [name, value] :
         {std::pair("cornering", &body.cornering), {"hitch", &body.hitch}, {"coupler", &body.coupler}}) {
        if (action.has(name)) *value = action.number(name);
    }
    entity.take_state(state);
    return {};
}

Motion take_route(const Term& action, Entity& entity, World& world) {
    entity.bends.reset();
    if (const Term* route = action.find("route")) {
        entity.route = route_of(*route, world);
    } else {
        Spot goal = spot_of(action.at("place"), world);
        const auto here = world.travel_of(entity.spot), there = world.travel_of(goal);
        if (!here || !there) throw action.fault(phrase("needs a road, and the scenario has none"));
        entity.route = world.roads->route_between(*here, there->place);
        if (entity.route.empty()) throw action.fault(phrase("names a position that no road leads to"));
    }
    if (!entity.body.is_ideal && entity.was_placed) {
        // In a junction, the route tells which of the overlapping roads it is on.
        entity.spot.place.reset();
        entity.goes_straight = false;
    }
    return {};
}

Motion go_straight(const Term& /*action*/, Entity& entity, World& /*world*/) {
    entity.goes_straight = true;
    entity.on_path = {};
    return instant(false, true);
}

Motion keep(const Term& /*action*/, Entity& entity, World& world) {
    entity.on_path = {};
    settle_on_course(entity, world);
    return instant(true, true);
}

Motion spin(const Term& action, Entity& entity, World& /*world*/) {
    const auto step = [from = entity.yaw, angle = action.number("angle"),
                       transition = Transition(Transition::Shape::sinusoidal, action.number("time"))](
                          Entity& own, World& /*world*/, double seconds) mutable {
        own.yaw = from + angle * transition.advance(seconds, 0);
        return transition.is_done();
    };
    return {.step = step};
}

void switch_lamp(Lamps& lamps, std::string_view lamp, bool is_on) {
    if (lamp == "brake lights") {
        lamps.brake = is_on;
    } else if (is_on) {
        lamps.left_indicator = lamp != "right indicator";
        lamps.right_indicator = lamp != "left indicator";
    } else {
        lamps.left_indicator &= lamp == "right indicator";
        lamps.right_indicator &= lamp == "left indicator";
    }
}

Motion set_lamp(const Term& action, Entity& entity, World& /*world*/) {
    const bool is_on = action.text("state") == "on";
    switch_lamp(entity.lamps, action.text("lamp"), is_on);
    if (!is_on || !action.has("time")) return {};
    const auto step = [&action, left = action.number("time")](Entity& own, World& /*world*/,
                                                              double seconds) mutable {
        left -= seconds;
        if (left < 1e-9) switch_lamp(own.lamps, action.text("lamp"), false);
        return left < 1e-9;
    };
    return {.step = step};
}

Motion set_door(const Term& action, Entity& entity, World& /*world*/) {
    (action.text("side") == "left" ? entity.lamps.left_door : entity.lamps.right_door) =
        action.text("state") == "open";
    return {};
}

Motion disconnect_trailer(const Term& /*action*/, Entity& entity, World& world) {
    if (entity.trailer >= 0) world.entities[std::exchange(entity.trailer, -1)].tow = -1;
    return {};
}

Motion connect_trailer(const Term& action, Entity& tow, World& world) {
    Entity& trailer = world.entities[action.other()];
    if (!tow.body.hitch || !trailer.body.coupler)
        throw action.fault(
            phrase("needs a <TrailerHitch> on the vehicle and a <TrailerCoupler> on the trailer"));
    for (int ahead = world.index_of(tow); ahead >= 0; ahead = world.entities[ahead].tow) {
        if (ahead == action.other()) throw action.fault(phrase("would make a vehicle pull itself"));
    }
    disconnect_trailer(action, tow, world);
    if (trailer.tow >= 0) disconnect_trailer(action, world.entities[trailer.tow], world);
    tow.trailer = action.other();
    trailer.tow = world.index_of(tow);
    return {};
}

void set_variable(const Term& action, World& world) {
    std::string& value = world.values.at(std::string(action.text("variable")));
    const std::string_view operation = action.text("operation");
    const double before = number_in(value).value_or(0), operand = action.number("value");
    value = operation == "is set to" ? std::string(action.text("value"))
                                     : text_of(operation == "rises by" ? before + operand : before * operand);
}

void set_light(const Term& action, World& world) {
    std::vector<SignalProgram> signals = *world.signals;
    const auto program = std::ranges::find(signals, action.text("light"), &SignalProgram::signal);
    const std::string id(action.text("light"));
    const bool is_from_file = !action.clause().origin.place.empty();
    world.switched_lights[id] = action.text("state");
    if (program == signals.end()) {
        const char* const note =
            phrase("The light {} is none of the map's lights for vehicles, so it is not switched.");
        // An opened file may switch one only for its own conditions to test.
        return is_from_file ? world.notes.not_done(note, id) : world.fall_short(note, id);
    }
    // A program repeats, so the last phase outlasts any rollout.
    std::vector<Phase>& phases = program->phases;
    int before = 0;
    for (const Phase& phase : phases) before += phase.frames;
    const int held = phases.back().frames;
    // An OpenSCENARIO player has already shown the frame in which a trigger fires.
    phases.back().frames -= before - (world.frame + (is_from_file && world.frame > 0 ? 1 : 0));
    if (phases.back().frames <= 0) phases.pop_back();
    phases.push_back({from_name<Light>(action.text("state")).value_or(Light::off), held});
    world.signals = std::make_shared<const std::vector<SignalProgram>>(std::move(signals));
}

const std::map<std::string_view, Motion (*)(const Term&, Entity&, World&)> starters{
    {"speed", speed_motion},
    {"speed_profile", speed_profile_motion},
    {"keep_distance", distance_motion},
    {"synchronise", synchronised_motion},
    {"lane_change", lane_change_motion},
    {"lane_offset", lane_offset_motion},
    {"keep_beside", lateral_distance_motion},
    {"go_straight", go_straight},
    {"route", take_route},
    {"follow", trajectory_motion},
    {"spin", spin},
    {"keep", keep},
    {"lamp", set_lamp},
    {"door", set_door},
    {"appear", appear},
    {"leave", leave},
    {"start_speed", start_speed},
    {"body", set_body},
    {"connect_trailer", connect_trailer},
    {"disconnect_trailer", disconnect_trailer}};

}  // namespace

Motion start_action(const Term& action, Entity& entity, World& world) {
    return starters.at(action.kind().name)(action, entity, world);
}

void do_global(const Term& action, World& world) {
    if (action.is("set_variable")) set_variable(action, world);
    if (action.is("set_light")) set_light(action, world);
    if (action.is("unsupported"))
        world.shortfall = fmt::format(phrase("{}, which is not played"), action.text("what"));
}

}  // namespace nearmiss::story
