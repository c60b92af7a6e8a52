#include "plugins/OpenScenario/Source/entities.h"

#include "runtime/io/xml/writing.h"
#include "runtime/scenario/mass.h"
#include "runtime/scenario/rear_axle.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using xml::add;

// An actor is only a box. The schema asks for more, and an exact replay uses none of it.
constexpr double max_wheel_diameter = 0.7;
constexpr double max_steering = 0.6;
constexpr double usual_top_speed = 70;
constexpr double max_acceleration = 10;

double to_tenth_millimetre(double metres) {
    constexpr double steps = 1e4;
    return std::round(metres * steps) / steps;
}

/// ScenarioRunner takes an entity's model from its name.
constexpr std::array<std::string_view, actor_type_count> carla_blueprints{
    "vehicle.tesla.model3",        "vehicle.volkswagen.t2",  "vehicle.carlamotors.carlacola",
    "vehicle.mitsubishi.fusorosa", "vehicle.kawasaki.ninja", "vehicle.diamondback.century",
    "walker.pedestrian.0001",      "walker.pedestrian.0009", "static.prop.streetbarrier"};

Node write_kind(Node object, const Actor& actor, Target target) {
    const ActorType type = actor.type;
    const double mass = std::round(mass_of(actor) * 10) / 10;
    const std::string_view category = name_of(type);
    const std::string_view name =
        target.purpose == Purpose::carla ? carla_blueprints[static_cast<std::size_t>(type)] : category;
    if (is_vehicle(type)) return add(object, "Vehicle", {{"name", name}, {"vehicleCategory", category}});
    if (type == ActorType::object) {
        return add(object, "MiscObject",
                   {{"name", name}, {"miscObjectCategory", "obstacle"}, {"mass", mass}});
    }
    const Node walker =
        add(object, "Pedestrian", {{"name", name}, {"pedestrianCategory", category}, {"mass", mass}});
    if (target.minor == 0) xml::set(walker, {"model", name});
    return walker;
}

void write_running_gear(Node vehicle, const Actor& actor, const EntityBody& body) {
    add(vehicle, "Performance",
        {{"maxSpeed", body.max_speed},
         {"maxAcceleration", body.max_acceleration},
         {"maxDeceleration", body.max_braking}});
    const bool single_track = actor.type == ActorType::bicycle || actor.type == ActorType::motorbike;
    const double wheel = to_tenth_millimetre(std::min(max_wheel_diameter, actor.size.height / 2));
    const Node axles = add(vehicle, "Axles");
    const auto write_axle = [&](const char* name, double x, double steering) {
        add(axles, name,
            {{"maxSteering", steering},
             {"wheelDiameter", wheel},
             {"trackWidth", single_track ? 0 : to_tenth_millimetre(actor.size.width)},
             {"positionX", x},
             {"positionZ", wheel / 2}});
    };
    write_axle("FrontAxle", to_tenth_millimetre(body.centre_ahead + centre_ahead(actor)), max_steering);
    write_axle("RearAxle", 0, 0);
}

}  // namespace

double centre_ahead(const Actor& actor) {
    return to_tenth_millimetre(rear_axle_of(actor.type, actor.size));
}

EntityBody usual_body(const Actor& actor) {
    const auto text = [](double value) { return fmt::to_string(to_tenth_millimetre(value)); };
    return {.length = text(actor.size.length),
            .width = text(actor.size.width),
            .height = text(actor.size.height),
            .centre_x = text(centre_ahead(actor)),
            .centre_y = "0",
            .max_speed = text(usual_top_speed),
            .max_acceleration = text(max_acceleration),
            .max_braking = text(max_acceleration),
            .centre_ahead = centre_ahead(actor)};
}

Node write_entity(Node entities, const Actor& actor, const std::string& name, const EntityBody& body,
                  Target target) {
    Node entity = write_kind(add(entities, "ScenarioObject", {{"name", name}}), actor, target);
    const Node box = add(entity, "BoundingBox");
    add(box, "Center",
        {{"x", body.centre_x}, {"y", body.centre_y}, {"z", to_tenth_millimetre(actor.size.height / 2)}});
    add(box, "Dimensions", {{"width", body.width}, {"length", body.length}, {"height", body.height}});
    if (is_vehicle(actor.type)) write_running_gear(entity, actor, body);
    if (is_vehicle(actor.type) && actor.service != Service::none && target.minor >= 2)
        entity.append_attribute("role") = std::string(name_of(actor.service)).c_str();
    if (is_vehicle(actor.type) && actor.mass && target.minor >= 1) xml::set(entity, {"mass", *actor.mass});
    const Node properties = add(entity, "Properties");
    // For esmini: turn evenly between vertices, and draw the model at the size of the box.
    if (body.turns_evenly)
        add(properties, "Property", {{"name", "plineInterpolation"}, {"value", "segment"}});
    add(properties, "Property", {{"name", "scaleMode"}, {"value", "ModelToBB"}});
    if (body.axle_behind != 0)
        add(properties, "Property", {{"name", "refpoint_x_offset"}, {"value", body.axle_behind}});
    if (is_vehicle(actor.type) && target.minor >= 3) {
        if (!body.hitch.empty()) add(entity, "TrailerHitch", {{"dx", body.hitch}});
        if (!body.coupler.empty()) add(entity, "TrailerCoupler", {{"dx", body.coupler}});
    }
    return entity.parent();
}

}  // namespace nearmiss::openscenario
