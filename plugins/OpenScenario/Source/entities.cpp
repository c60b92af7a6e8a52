#include "plugins/OpenScenario/Source/entities.h"

#include "runtime/io/xml/writing.h"
#include "runtime/scenario/rear_axle.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using xml::add;

// An actor is only a box. The schema asks for more, and an exact replay uses none of it.
constexpr double max_wheel_diameter = 0.7;
constexpr double max_steering = 0.6;
constexpr double max_speed = 70;
constexpr double max_acceleration = 10;
constexpr double walker_mass = 75;
constexpr double object_mass = 20;

double to_tenth_millimetre(double metres) {
    constexpr double steps = 1e4;
    return std::round(metres * steps) / steps;
}

/// ScenarioRunner takes an entity's model from its name.
constexpr std::array<std::string_view, actor_type_count> carla_blueprints{
    "vehicle.tesla.model3",        "vehicle.volkswagen.t2",  "vehicle.carlamotors.carlacola",
    "vehicle.mitsubishi.fusorosa", "vehicle.kawasaki.ninja", "vehicle.diamondback.century",
    "walker.pedestrian.0001",      "walker.pedestrian.0009", "static.prop.streetbarrier"};

Node write_kind(Node object, ActorType type, Target target) {
    const std::string_view category = name_of(type);
    const std::string_view name =
        target.purpose == Purpose::carla ? carla_blueprints[static_cast<std::size_t>(type)] : category;
    if (is_vehicle(type)) return add(object, "Vehicle", {{"name", name}, {"vehicleCategory", category}});
    if (type == ActorType::object) {
        return add(object, "MiscObject",
                   {{"name", name}, {"miscObjectCategory", "obstacle"}, {"mass", object_mass}});
    }
    const Node walker =
        add(object, "Pedestrian", {{"name", name}, {"pedestrianCategory", category}, {"mass", walker_mass}});
    if (target.minor == 0) xml::set(walker, {"model", name});
    return walker;
}

void write_running_gear(Node vehicle, const Actor& actor) {
    add(vehicle, "Performance",
        {{"maxSpeed", max_speed},
         {"maxAcceleration", max_acceleration},
         {"maxDeceleration", max_acceleration}});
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
    write_axle("FrontAxle", 2 * centre_ahead(actor), max_steering);
    write_axle("RearAxle", 0, 0);
}

}  // namespace

bool waits_out_of_sight(const Track& track) {
    return track.first_frame > 0 && track.actor != ego_id;
}

double centre_ahead(const Actor& actor) {
    return to_tenth_millimetre(rear_axle_of(actor.type, actor.size));
}

void write_entity(Node entities, const Actor& actor, const std::string& name, const Track& track,
                  Target target) {
    const bool is_carla = target.purpose == Purpose::carla;
    Node entity = write_kind(add(entities, "ScenarioObject", {{"name", name}}), actor.type, target);
    const Node box = add(entity, "BoundingBox");
    add(box, "Center",
        {{"x", is_carla ? 0 : centre_ahead(actor)},
         {"y", 0},
         {"z", to_tenth_millimetre(actor.size.height / 2)}});
    add(box, "Dimensions",
        {{"width", to_tenth_millimetre(actor.size.width)},
         {"length", to_tenth_millimetre(actor.size.length)},
         {"height", to_tenth_millimetre(actor.size.height)}});
    if (is_vehicle(actor.type)) write_running_gear(entity, actor);
    if (is_vehicle(actor.type) && actor.service != Service::none && target.minor >= 2)
        entity.append_attribute("role") = std::string(name_of(actor.service)).c_str();
    const Node properties = add(entity, "Properties");
    // For esmini: turn evenly between vertices, and draw the model at the size of the box.
    add(properties, "Property", {{"name", "plineInterpolation"}, {"value", "segment"}});
    add(properties, "Property", {{"name", "scaleMode"}, {"value", "ModelToBB"}});
    if (is_carla)
        add(properties, "Property",
            {{"name", "type"}, {"value", actor.id == ego_id ? "ego_vehicle" : "simulation"}});
    if (is_carla && waits_out_of_sight(track))
        add(properties, "Property", {{"name", "physics"}, {"value", "off"}});
    if (target.purpose != Purpose::test || actor.id != ego_id) return;
    const Node controller =
        add(add(entity.parent(), "ObjectController"), "Controller", {{"name", "SystemUnderTest"}});
    add(add(controller, "Properties"), "Property",
        {{"name", "esminiController"}, {"value", "$ego_controller"}});
}

}  // namespace nearmiss::openscenario
