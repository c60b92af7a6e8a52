#include "plugins/OpenScenario/Source/read/positions.h"

#include "plugins/OpenScenario/Source/read/trajectory.h"
#include "runtime/core/phrase.h"

namespace nearmiss::openscenario {
namespace {

std::size_t road_of(const Element& element, const World& world) {
    const auto road = world.roads.named(element.text("roadId"));
    if (!road)
        throw element.fault(
            fmt::format(phrase("names road {}, which the map does not have"), element.text("roadId")));
    return *road;
}

Spot with_traffic(const RoadPlace& place, const World& world) {
    return world.spot_at(place, world.roads.runs_along(place) ? 0 : pi);
}

Spot oriented(Spot spot, const Element& kind, const World& world) {
    const Element* orientation = kind.find("Orientation");
    if (!orientation) return spot;
    const double heading = orientation->number("h", 0) * (world.is_left_handed ? -1 : 1);
    spot.pose.heading =
        wrap_angle(heading + (orientation->text("type", "absolute") == "relative" ? spot.pose.heading : 0));
    spot.is_oriented = true;
    return spot;
}

Spot on_ground(Spot spot, const World& world) {
    if (!spot.has_z && world.travel_of(spot)) spot.z = world.roads.z_of(*spot.place);
    return spot;
}

Roads::Travel travel_of(Entity& entity, const Element& kind, const World& world) {
    const auto travel = world.travel_of(entity.spot, entity.route);
    if (!travel) throw kind.fault(phrase("needs a road, and the scenario has none"));
    return *travel;
}

Spot beside(const Element& kind, World& world) {
    Entity& entity = world.entity(kind);
    const Roads::Travel from = travel_of(entity, kind, world);
    const bool by_lane = kind.name == "RelativeLanePosition";
    RoadPlace place = from.place;
    if (by_lane) {
        place = world.roads.at(place.road, place.s, world.roads.t_of(place));
        place = {place.road, place.s, lane_beside(place.lane, kind.integer("dLane")),
                 kind.number("offset", 0)};
    } else {
        place = world.roads.at(place.road, place.s, world.roads.t_of(place) + kind.number("dt"));
    }
    const double metres =
        kind.has("dsLane") ? kind.number("dsLane") * world.roads.stretch_at(place) : kind.number("ds", 0);
    const Roads::Travel to =
        world.roads.travel({place, !kind.has("dsLane") || from.along}, metres, entity.route);
    if (!by_lane) return world.spot_at(to.place, to.along ? 0 : pi);
    // Some files make traffic keep left by turning the first entity round.
    const bool is_turned = !kind.find("Orientation") && from.along != world.roads.runs_along(from.place);
    return world.spot_at(to.place, world.roads.runs_along(to.place) != is_turned ? 0 : pi);
}

Spot on_route(const Element& kind, World& world, Route* roads) {
    const Element& definition = kind.at("RouteRef").choice();
    const Route route = route_of(definition, world);
    if (roads) *roads = route;
    const Element& where = kind.at("InRoutePosition").choice();
    if (where.name == "FromCurrentEntity") return world.entity(where).spot;
    Spot first = spot_of(definition.at("Waypoint").at("Position"), world);
    const auto start = world.travel_of(first);
    if (!start || route.empty()) throw kind.fault(phrase("needs a road, and the scenario has none"));
    const Roads::Travel to =
        world.roads.travel({start->place, route.front().second}, where.number("pathS"), route);
    const int way = to.along ? 1 : -1;
    const RoadPlace place =
        where.has("laneId")
            ? RoadPlace{to.place.road, to.place.s, where.integer("laneId"), where.number("laneOffset", 0)}
            : world.roads.at(to.place.road, to.place.s, way * where.number("t", 0));
    return where.has("laneId") && !kind.find("Orientation") ? with_traffic(place, world)
                                                            : world.spot_at(place, to.along ? 0 : pi);
}

}  // namespace

Spot spot_of(const Element& position, World& world, Route* route) {
    const Element& kind = position.choice();
    const double hand = world.is_left_handed ? -1 : 1;
    if (kind.name == "WorldPosition")
        return on_ground({{{kind.number("x"), hand * kind.number("y")}, hand * kind.number("h", 0)},
                          kind.number("z", 0),
                          {},
                          kind.has("h"),
                          kind.number("p", 0),
                          kind.has("z")},
                         world);
    if (kind.name == "LanePosition") {
        const std::size_t road = road_of(kind, world);
        const RoadPlace place{road, std::clamp(kind.number("s"), 0.0, world.roads.length(road)),
                              kind.integer("laneId"), kind.number("offset", 0)};
        if (place.lane != 0 && !world.roads.has_lane(place))
            throw kind.fault(
                fmt::format(phrase("names lane {}, which its road does not have there"), place.lane));
        return oriented(with_traffic(place, world), kind, world);
    }
    if (kind.name == "RoadPosition")
        return oriented(
            world.spot_at(world.roads.at(road_of(kind, world), kind.number("s"), kind.number("t")), 0), kind,
            world);
    if (kind.name == "RelativeLanePosition" || kind.name == "RelativeRoadPosition")
        return oriented(beside(kind, world), kind, world);
    if (kind.name == "RelativeObjectPosition" || kind.name == "RelativeWorldPosition") {
        const Pose& from = world.entity(kind).spot.pose;
        const Vec2 step{kind.number("dx"), hand * kind.number("dy")};
        return on_ground(
            oriented(
                {{kind.name == "RelativeObjectPosition" ? from * step : from.position + step, from.heading}},
                kind, world),
            world);
    }
    if (kind.name == "RoutePosition") return oriented(on_route(kind, world, route), kind, world);
    if (kind.name == "TrajectoryPosition") {
        const Trajectory trajectory(kind.at("TrajectoryRef").choice(), world, {});
        return on_ground(
            oriented({trajectory.course_at(kind.number("s")) * Pose{{0, kind.number("t", 0)}}}, kind, world),
            world);
    }
    throw kind.fault(phrase("is not supported"));
}

Route route_of(const Element& route, World& world) {
    Route roads;
    std::optional<Roads::Travel> from;
    for (const Element* waypoint : route.all("Waypoint")) {
        Spot spot = spot_of(waypoint->at("Position"), world);
        auto here = world.travel_of(spot);
        if (!here) return {};
        if (!spot.is_oriented) here->along = world.roads.runs_along(here->place);
        const Route leg =
            from ? world.roads.route_between(*from, here->place) : Route{{here->place.road, here->along}};
        roads.insert(roads.end(), leg.begin(), leg.end());
        if (!leg.empty()) from = {here->place, leg.back().second};
    }
    return roads;
}

}  // namespace nearmiss::openscenario
