#include "plugins/Osi/Source/sensor_view.h"

#include "runtime/road/scenery_solids.h"
#include "runtime/scenario/rear_axle.h"

namespace nearmiss::osi {
namespace {

using Moving = wire::MovingObject;
using VehicleClass = Moving::VehicleClassification;
using StationaryClass = wire::StationaryObject::Classification;

/// OSI has no friction coefficient. This many mm of water or ice stand for a wet or an icy road.
constexpr double film_depth = 1;

Moving::Type type_of(ActorType type) {
    if (is_vehicle(type)) return Moving::TYPE_VEHICLE;
    if (type == ActorType::pedestrian) return Moving::TYPE_PEDESTRIAN;
    return type == ActorType::animal ? Moving::TYPE_ANIMAL : Moving::TYPE_OTHER;
}

VehicleClass::Type vehicle_type_of(const Actor& actor) {
    if (!actor.towed_by.empty()) return VehicleClass::TYPE_TRAILER;
    switch (actor.type) {
        case ActorType::van:
            return VehicleClass::TYPE_VAN;
        case ActorType::truck:
            return VehicleClass::TYPE_HEAVY_TRUCK;
        case ActorType::bus:
            return VehicleClass::TYPE_BUS;
        case ActorType::motorbike:
            return VehicleClass::TYPE_MOTORCYCLE;
        case ActorType::bicycle:
            return VehicleClass::TYPE_BICYCLE;
        default:
            return VehicleClass::TYPE_CAR;
    }
}

VehicleClass::Role role_of(Service service) {
    switch (service) {
        case Service::ambulance:
            return VehicleClass::ROLE_AMBULANCE;
        case Service::police:
            return VehicleClass::ROLE_POLICE;
        case Service::fire:
            return VehicleClass::ROLE_FIRE;
        default:
            return VehicleClass::ROLE_CIVIL;
    }
}

StationaryClass::Type type_of(SceneryKind kind) {
    switch (kind) {
        case SceneryKind::building:
            return StationaryClass::TYPE_BUILDING;
        case SceneryKind::wall:
            return StationaryClass::TYPE_WALL;
        case SceneryKind::hedge:
            return StationaryClass::TYPE_VEGETATION;
        case SceneryKind::tree:
            return StationaryClass::TYPE_TREE;
        case SceneryKind::barrier:
            return StationaryClass::TYPE_BARRIER;
        case SceneryKind::pole:
            return StationaryClass::TYPE_POLE;
        case SceneryKind::cone:
            return StationaryClass::TYPE_PYLON;
        default:
            return StationaryClass::TYPE_OTHER;
    }
}

/// As OpenSCENARIO calls it.
const char* entity_type_of(ActorType type) {
    if (is_vehicle(type)) return "Vehicle";
    return type == ActorType::object ? "MiscObject" : "Pedestrian";
}

void set_lamps(VehicleClass::LightState& state, const Lamps& lamps) {
    using State = VehicleClass::LightState;
    state.set_brake_light_state(lamps.brake ? State::BRAKE_LIGHT_STATE_NORMAL : State::BRAKE_LIGHT_STATE_OFF);
    if (lamps.left_indicator)
        state.set_indicator_state(lamps.right_indicator ? State::INDICATOR_STATE_WARNING
                                                        : State::INDICATOR_STATE_LEFT);
    else
        state.set_indicator_state(lamps.right_indicator ? State::INDICATOR_STATE_RIGHT
                                                        : State::INDICATOR_STATE_OFF);
}

void set_wheels(Moving::VehicleAttributes& attributes, const Actor& actor) {
    // An actor holds no wheels, so these are usual ones.
    const double radius = actor.type == ActorType::truck || actor.type == ActorType::bus ? 0.5 : 0.33;
    const double axle = rear_axle_of(actor.type, actor.size), below = radius - actor.size.height / 2;
    attributes.set_radius_wheel(radius);
    attributes.set_number_wheels(actor.type == ActorType::motorbike || actor.type == ActorType::bicycle ? 2
                                                                                                        : 4);
    set(*attributes.mutable_bbcenter_to_rear(), {-axle, 0}, below);
    set(*attributes.mutable_bbcenter_to_front(), {axle, 0}, below);
}

/// The box lies along the footprint's longest side, so it fits a rectangle exactly.
void set_solid(wire::BaseStationary& base, const Prism& prism) {
    Vec2 longest;
    for (Vec2 before = prism.footprint.back(); const Vec2 corner : prism.footprint) {
        if (distance(corner, before) > norm(longest)) longest = corner - before;
        before = corner;
    }
    const double heading = heading_of(longest);
    Extent turned;
    for (const Vec2 corner : prism.footprint) turned.add(rotated(corner, -heading));
    const Vec2 sides = turned.high - turned.low;
    set_box(base, {rotated(turned.centre(), heading), heading}, (prism.bottom + prism.top) / 2,
            {sides.x, sides.y, prism.top - prism.bottom});
    for (const Vec2 corner : prism.footprint) {
        const Vec2 local = rotated(corner, -heading) - turned.centre();
        wire::Vector2d& point = *base.add_base_polygon();
        point.set_x(local.x);
        point.set_y(local.y);
    }
}

/// A message may not name a lane that it does not hold.
void keep_pairings_within(wire::Lane::Classification& lane, const std::set<std::uint64_t>& lanes) {
    auto all = std::move(*lane.mutable_lane_pairing());
    lane.clear_lane_pairing();
    std::set<std::pair<std::uint64_t, std::uint64_t>> kept{{0, 0}};
    for (wire::Lane::Classification::LanePairing& pairing : all) {
        if (!lanes.contains(pairing.antecessor_lane_id().value())) pairing.clear_antecessor_lane_id();
        if (!lanes.contains(pairing.successor_lane_id().value())) pairing.clear_successor_lane_id();
        if (kept.emplace(pairing.antecessor_lane_id().value(), pairing.successor_lane_id().value()).second)
            *lane.add_lane_pairing() = std::move(pairing);
    }
}

void clear_map(wire::GroundTruth& truth) {
    truth.clear_lane();
    truth.clear_lane_boundary();
    truth.clear_traffic_sign();
    truth.clear_road_marking();
}

}  // namespace

SensorViewWriter::SensorViewWriter(const RoadNetwork& network, RoadState surface, const std::string& host)
    : map_(OsiMap::of(network)), surface_(surface), ids_{{{host, std::nullopt}, host_id}} {
    set(*view_.mutable_version());
    set(*view_.mutable_global_ground_truth()->mutable_version());
    view_.mutable_sensor_id()->set_value(sensor_id);
    set(*view_.mutable_mounting_position()->mutable_position(), {}, 0);
    set(*view_.mutable_mounting_position()->mutable_orientation(), 0);
}

void SensorViewWriter::omit_map() {
    show_map(std::nullopt);
    clear_map(*view_.mutable_global_ground_truth());
    omits_map_ = true;
}

const wire::SensorView& SensorViewWriter::write(const ViewContent& content) {
    wire::GroundTruth& truth = *view_.mutable_global_ground_truth();
    set(*view_.mutable_timestamp(), content.time);
    *truth.mutable_timestamp() = view_.timestamp();
    if (!omits_map_) show_map(content.area);
    add_lights(content);

    view_.clear_host_vehicle_id();
    truth.clear_host_vehicle_id();
    truth.clear_moving_object();
    std::map<std::string_view, const Actor*> trailers;  // By the id of what tows them.
    for (const RoadUser& user : content.users) trailers[user.actor->towed_by] = user.actor;
    std::uint64_t host_lane = 0;
    for (const RoadUser& user : content.users) {
        const Moving& object = add_user(user, trailers[user.actor->id]);
        if (object.id().value() != host_id) continue;
        *view_.mutable_host_vehicle_id() = *truth.mutable_host_vehicle_id() = object.id();
        if (!object.assigned_lane_id().empty()) host_lane = object.assigned_lane_id(0).value();
    }
    for (wire::Lane& lane : *truth.mutable_lane())
        lane.mutable_classification()->set_is_host_vehicle_lane(lane.id().value() == host_lane);

    truth.clear_stationary_object();
    for (const SceneryObject* object : content.scenery) add_scenery(*object);
    return view_;
}

std::uint64_t SensorViewWriter::id_of(const std::string& name, std::optional<std::size_t> solid) {
    return ids_.try_emplace({name, solid}, host_id + ids_.size()).first->second;
}

void SensorViewWriter::show_map(const std::optional<Extent>& area) {
    std::vector<const OsiMap::Section*> shown;
    for (const OsiMap::Section& section : map_->sections()) {
        if (!area || section.extent.meets(*area)) shown.push_back(&section);
    }
    if (shown == sections_) return;
    sections_ = std::move(shown);
    wire::GroundTruth& truth = *view_.mutable_global_ground_truth();
    clear_map(truth);
    for (const OsiMap::Section* section : sections_) truth.MergeFrom(section->content);
    lanes_.clear();
    for (const wire::Lane& lane : truth.lane()) lanes_.insert(lane.id().value());
    for (wire::Lane& lane : *truth.mutable_lane()) {
        keep_pairings_within(*lane.mutable_classification(), lanes_);
        auto& condition = *lane.mutable_classification()->mutable_road_condition();
        condition.set_surface_water_film(surface_ == RoadState::wet ? film_depth : 0);
        condition.set_surface_ice(surface_ == RoadState::icy ? film_depth : 0);
    }
}

void SensorViewWriter::add_lights(const ViewContent& content) {
    using LightClass = wire::TrafficLight::Classification;
    wire::GroundTruth& truth = *view_.mutable_global_ground_truth();
    truth.clear_traffic_light();
    if (!content.light_of) return;
    for (const OsiMap::Section* section : sections_) {
        for (const OsiMap::Bulb& bulb : section->bulbs) {
            const std::optional<Light> light = content.light_of(bulb.signal);
            if (!light) continue;
            wire::TrafficLight& message = *truth.add_traffic_light() = bulb.message;
            message.mutable_classification()->set_mode(light == bulb.light ? LightClass::MODE_CONSTANT
                                                                           : LightClass::MODE_OFF);
        }
    }
}

const Moving& SensorViewWriter::add_user(const RoadUser& user, const Actor* trailer) {
    const Actor& actor = *user.actor;
    Moving& object = *view_.mutable_global_ground_truth()->add_moving_object();
    object.mutable_id()->set_value(id_of(actor.id));
    object.set_type(type_of(actor.type));
    set(*object.add_source_reference(), openscenario_reference, {entity_type_of(actor.type), actor.id});
    wire::BaseMoving& base = *object.mutable_base();
    set_box(base, user.state.pose(), user.state.z + actor.size.height / 2, actor.size);
    set(*base.mutable_velocity(), user.velocity, 0);
    set(*base.mutable_acceleration(), user.acceleration, 0);
    set(*base.mutable_orientation_rate(), user.yaw_rate);

    if (const auto lane = map_->lane_under(user.state); lane && lanes_.contains(*lane)) {
        object.add_assigned_lane_id()->set_value(*lane);
        object.mutable_moving_object_classification()->add_assigned_lane_id()->set_value(*lane);
    }
    if (!is_vehicle(actor.type)) return object;
    set_wheels(*object.mutable_vehicle_attributes(), actor);
    VehicleClass& vehicle = *object.mutable_vehicle_classification();
    vehicle.set_type(vehicle_type_of(actor));
    vehicle.set_role(role_of(actor.service));
    if (user.lamps) set_lamps(*vehicle.mutable_light_state(), *user.lamps);
    vehicle.set_has_trailer(trailer != nullptr);
    if (trailer) vehicle.mutable_trailer_id()->set_value(id_of(trailer->id));
    return object;
}

void SensorViewWriter::add_scenery(const SceneryObject& object) {
    for (std::size_t index = 0; const Prism& prism : solids_of(object)) {
        wire::StationaryObject& solid = *view_.mutable_global_ground_truth()->add_stationary_object();
        solid.mutable_id()->set_value(id_of(object.id, index++));
        set_solid(*solid.mutable_base(), prism);
        solid.mutable_classification()->set_type(type_of(object.kind));
        set(*solid.add_source_reference(), opendrive_reference, {"object", object.id});
    }
}

}  // namespace nearmiss::osi
