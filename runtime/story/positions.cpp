#include "runtime/story/positions.h"

#include "runtime/core/phrase.h"
#include "runtime/story/trajectory.h"
#include "runtime/story/vehicle.h"

namespace nearmiss::story {
namespace {

/// Files round the lengths of roads.
constexpr double unnoticed_metres = 0.1;

std::size_t road_of(const Term& kind, const World& world) {
    const auto road = world.roads->named(std::string(kind.text("road")));
    if (!road)
        throw kind.fault(
            fmt::format(phrase("names road {}, which the map does not have"), kind.text("road")));
    return *road;
}

void note_past_end(const Term& kind, World& world) {
    world.notes.not_done(
        phrase("These positions lie past the end of their road or lane, and are put at that end: {}."),
        kind.place());
}

/// The place's `s`, within the road.
double s_on(std::size_t road, const Term& kind, World& world) {
    const double s = std::clamp(kind.number("s"), 0.0, world.roads->length(road));
    if (std::abs(s - kind.number("s")) > unnoticed_metres) note_past_end(kind, world);
    return s;
}

/// So many `metres` along the lane.
Roads::Travel along_lane(const Roads::Travel& from, double metres, const Route& route, const Term& kind,
                         World& world) {
    const Roads::Travel to = world.roads->travel(from, metres, route);
    if (to.is_at_end &&
        world.roads->travel(from, metres - std::copysign(unnoticed_metres, metres), route).is_at_end)
        note_past_end(kind, world);
    return to;
}

Spot with_traffic(const RoadPlace& place, const World& world) {
    return world.spot_at(place, world.roads->runs_along(place) ? 0 : pi);
}

Spot oriented(Spot spot, const Term& kind) {
    if (!kind.has("heading")) return spot;
    spot.pose.heading =
        wrap_angle(kind.number("heading") + (kind.flag("heading_is_relative") ? spot.pose.heading : 0));
    spot.is_oriented = true;
    return spot;
}

Spot on_ground(Spot spot, const World& world) {
    if (!spot.has_z && world.travel_of(spot)) spot.z = world.roads->z_of(*spot.place);
    return spot;
}

/// At a fork it takes `own_route`, which is that of the entity to be placed, or else the other entity's.
Spot beside(const Term& kind, World& world, const Route* own_route) {
    Entity& entity = world.other_of(kind);
    const Roads::Travel from = travel_of(entity, kind, world);
    const bool by_lane = kind.is("relative_lane");
    RoadPlace place = from.place;
    if (by_lane) {
        place = world.roads->lane_under(place);
        // With `ahead`, left is the entity's left, as in esmini.
        const int way = kind.has("ahead") && !from.along ? -1 : 1;
        place = {place.road, place.s, lane_beside(place.lane, way * kind.integer("lanes")),
                 way * kind.number("offset", 0)};
        if (!world.roads->has_lane(place))
            world.notes.not_done(
                phrase("These positions name a lane that the road does not have, and are put at its "
                       "edge: {}."),
                kind.place());
    } else {
        place = world.roads->at(place.road, place.s, world.roads->t_of(place) + kind.number("dt"));
    }
    const double metres =
        kind.has("ahead") ? kind.number("ahead") * world.roads->stretch_at(place) : kind.number("ds", 0);
    const Roads::Travel to =
        along_lane({place, !kind.has("ahead") || from.along}, metres,
                   own_route && !own_route->empty() ? *own_route : entity.route, kind, world);
    if (!by_lane) return world.spot_at(to.place, to.along ? 0 : pi);
    // With `ds`, a heading is relative to the road, and with `ahead` to the lane's traffic.
    if (kind.has("heading") && !kind.has("ahead")) return world.spot_at(to.place, 0);
    // Some files make traffic keep left by turning the first entity round.
    const bool is_turned = !kind.has("heading") && from.along != world.roads->runs_along(from.place);
    return world.spot_at(to.place, world.roads->runs_along(to.place) != is_turned ? 0 : pi);
}

Spot on_route(const Term& kind, World& world, Route* roads) {
    const Term& definition = kind.at("route");
    const Route route = route_of(definition, world);
    if (roads) *roads = route;
    if (kind.has("other")) return world.other_of(kind).spot;
    Spot first = spot_of(definition.at("point"), world);
    const auto start = world.travel_of(first);
    if (!start || route.empty()) throw kind.fault(phrase("needs a road, and the scenario has none"));
    const Roads::Travel to =
        along_lane({start->place, route.front().second}, kind.number("s"), route, kind, world);
    const int way = to.along ? 1 : -1;
    Spot last = spot_of(*definition.all("point").back(), world);
    const auto end = world.travel_of(last);
    if (end && end->place.road == to.place.road && way * (to.place.s - end->place.s) > unnoticed_metres)
        world.notes.assumed(
            phrase("These positions lie past their route's last waypoint, further along its lane: {}."),
            kind.place());
    if (kind.has("lane"))
        return with_traffic({to.place.road, to.place.s, kind.integer("lane"), kind.number("offset")}, world);
    return world.spot_at(world.roads->at(to.place.road, to.place.s, way * kind.number("t")),
                         to.along ? 0 : pi);
}

Spot near_entity(const Term& kind, World& world) {
    const Spot& from = world.other_of(kind).spot;
    const Vec2 step{kind.number("dx"), kind.number("dy")};
    const Vec2 position = kind.text("axes") == "actor" ? from.pose * step : from.pose.position + step;
    Spot spot = on_ground(oriented({{position, from.pose.heading}}, kind), world);
    spot.lift = from.lift + kind.number("dz");
    spot.z += spot.lift;
    return spot;
}

Spot in_world(const Term& kind, World& world, const Route* route) {
    const Spot spot{.pose = {{kind.number("x"), kind.number("y")}, kind.number("heading")},
                    .z = kind.number("z"),
                    .is_oriented = kind.has("heading"),
                    .pitch = kind.number("pitch"),
                    .has_z = kind.has("z")};
    const double ahead = kind.number("ahead");
    if (ahead == 0) return on_ground(spot, world);
    Entity probe{.spot = on_ground(spot, world), .route = route ? *route : Route()};
    settle_on_course(probe, world);
    // In short steps, since the way is longer outside a bend.
    constexpr double longest_step = 5, most_steps = 1000;
    const int steps = static_cast<int>(std::min(std::ceil(std::abs(ahead) / longest_step), most_steps));
    const Notes notes = world.notes;
    for (int step = 0; step < steps; ++step) world.drive(probe, ahead / steps);
    world.notes = notes;
    if (probe.is_at_end)
        world.notes.not_done(
            phrase("These positions lie past the end of their lane, and so off the road: {}."), kind.place());
    probe.spot.pose.heading -= probe.slip;
    probe.spot.is_oriented = spot.is_oriented;
    return probe.spot;
}

Spot spot_of_kind(const Term& kind, World& world, Route* route) {
    if (kind.is("world")) return in_world(kind, world, route);
    if (kind.is("lane")) {
        const std::size_t road = road_of(kind, world);
        const RoadPlace place{road, s_on(road, kind, world), kind.integer("lane"), kind.number("offset")};
        if (place.lane != 0 && !world.roads->has_lane(place))
            throw kind.fault(
                fmt::format(phrase("names lane {}, which its road does not have there"), place.lane));
        return oriented(with_traffic(place, world), kind);
    }
    if (kind.is("road")) {
        const std::size_t road = road_of(kind, world);
        return oriented(world.spot_at(world.roads->at(road, s_on(road, kind, world), kind.number("t")), 0),
                        kind);
    }
    if (kind.is("relative")) return near_entity(kind, world);
    if (kind.is("on_route")) return oriented(on_route(kind, world, route), kind);
    if (kind.is("on_path")) {
        const Trajectory trajectory(kind.at("path"), world, {});
        return on_ground(
            oriented({trajectory.course_at(kind.number("s")) * Pose{{0, kind.number("t")}}}, kind), world);
    }
    return oriented(beside(kind, world, route), kind);
}

}  // namespace

Spot spot_of(const Term& place, World& world, Route* route) {
    const Spot spot = spot_of_kind(place, world, route);
    if (!(std::max(norm(spot.pose.position), std::abs(spot.z)) < max_coordinate / 2))
        throw place.fault(phrase("is too far from the origin"));
    return spot;
}

void for_each_place(const Term& holder, World& world,
                    const std::function<void(const Term& point, const Spot& spot)>& visit) {
    for (const Term* point : holder.all("point")) {
        std::optional<Spot> spot;
        try {
            spot = spot_of(*point, world);
        } catch (const Error& error) {
            world.fall_short(phrase("These points are left out: {}."), error.what());
        }
        if (spot) visit(*point, *spot);
    }
}

Roads::Travel travel_of(Entity& entity, const Term& term, const World& world) {
    const auto travel = world.travel_of(entity.spot, entity.route);
    if (!travel) throw term.fault(phrase("needs a road, and the scenario has none"));
    return *travel;
}

Route route_of(const Term& route, World& world) {
    Route roads;
    std::optional<Roads::Travel> from;
    for_each_place(route, world, [&](const Term& waypoint, Spot spot) {
        auto here = world.travel_of(spot);
        if (!here) throw waypoint.fault(phrase("needs a road, and the scenario has none"));
        if (!spot.is_oriented) here->along = world.roads->runs_along(here->place);
        const Route leg =
            from ? world.roads->route_between(*from, here->place) : Route{{here->place.road, here->along}};
        if (leg.empty())
            world.notes.not_done(phrase("No road leads to these waypoints, so they are left out: {}."),
                                 waypoint.place());
        roads.insert(roads.end(), leg.begin(), leg.end());
        if (!leg.empty()) from = {here->place, leg.back().second};
    });
    return roads;
}

}  // namespace nearmiss::story
