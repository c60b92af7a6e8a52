#include "models/traffic/view/route.h"

#include <algorithm>

#include "models/traffic/motion/body.h"
#include "runtime/sim/footprint.h"

namespace nearmiss::traffic {
namespace {

constexpr int most_legs = 200;

/// Enough to stop in, and for a junction to come into view.
double route_length(ActorType type, double speed) {
    return (goes_on_foot(type) ? 12 : 50) + 4.5 * std::abs(speed);
}

/// Adds the part of `line` between two stations.
void append(std::vector<Vec2>& points, const Polyline& line, double from, double to) {
    points.push_back(line.point_at(from));
    auto i = std::ranges::upper_bound(line.stations(), from) - line.stations().begin();
    for (; i < std::ssize(line.points()) && line.stations()[i] < to; ++i) points.push_back(line.points()[i]);
    points.push_back(line.point_at(to));
}

Route laid_out(const RoadMap& map, ActorType type, const ActorState& state, const Anchor& anchor,
               const ForkChoice& choose) {
    const double length = route_length(type, state.speed);
    // Starting a little behind gives the path a two-sided heading where the actor is.
    const double from = std::max(0.0, anchor.s - 2);
    Route route;
    std::vector<Vec2> points;
    for (Leg leg{anchor.lane, -from, anchor.forks}; leg.start < length && route.legs.size() < most_legs;) {
        const Polyline& line = map.line(leg.lane);
        route.legs.push_back(leg);
        append(points, line, std::max(0.0, -leg.start), length - leg.start);
        const std::vector<int>& successors = map.lane(leg.lane).successors;
        if (successors.empty() || leg.start + line.length() >= length) break;
        const bool forks = successors.size() > 1;
        const int next = forks ? choose(leg.lane, leg.forks) : successors.front();
        const double gap = distance(points.back(), map.line(next).points().front());
        leg = {next, leg.start + line.length() + gap, leg.forks + forks};
    }
    route.path = Path(Polyline(std::move(points)), goes_on_foot(type) ? 0.5 : 1.0, state.heading);
    route.here = route.path.locate(state.position, 0, 8 + std::abs(state.speed));
    const auto next = std::ranges::upper_bound(route.legs, route.here.s, {}, &Leg::start);
    if (next != route.legs.begin()) route.legs.erase(route.legs.begin(), next - 1);
    return route;
}

ActorState shifted(ActorState state, Vec2 local) {
    state.position = state.pose() * local;
    return state;
}

double turn_onto(const LanePlace& place, const ActorState& state) {
    return std::abs(wrap_angle(place.heading - state.heading));
}

/// Someone who is on the road, or stands at the kerb and faces it, is crossing, and walks straight on.
std::optional<LanePlace> pavement_for(const RoadMap& map, const ActorState& state) {
    const auto place = map.lane_along(state, only(LaneType::sidewalk));
    if (!place || map.on_carriageway(state)) return std::nullopt;
    const bool faces_road = turn_onto(*place, state) > pi / 4 && map.on_carriageway(shifted(state, {3.5, 0}));
    return faces_road ? std::nullopt : place;
}

std::optional<LanePlace> lane_for(const RoadMap& map, ActorType type, const ActorState& state) {
    if (type == ActorType::pedestrian) return pavement_for(map, state);
    if (goes_on_foot(type)) return std::nullopt;
    constexpr std::array<Vec2, 9> probes{
        {{0, 0}, {0, -4}, {0, 4}, {0, -8}, {0, 8}, {8, 0}, {0, -12}, {0, 12}, {16, 0}}};
    for (const Vec2 probe : probes) {
        const auto place = map.lane_along(shifted(state, probe), lanes_for(type));
        if (place && turn_onto(*place, state) < 0.55 * pi && on_one_level(place->z, state.z)) return place;
    }
    return std::nullopt;
}

/// Where a pavement ends at the road, the way back.
std::optional<LanePlace> turning_place(const RoadMap& map, const Route& route, ActorState state) {
    ActorState beyond = state;
    beyond.position = route.path.point_at(route.path.length() + 1.5);
    if (!route.ends_within(1.5) || !map.on_carriageway(beyond)) return std::nullopt;
    state.heading = route.path.heading_at(route.here.s) + pi;
    return map.lane_along(state, only(LaneType::sidewalk));
}

}  // namespace

std::optional<Anchor> Route::anchor() const {
    if (legs.empty()) return std::nullopt;
    return Anchor{legs.front().lane, std::max(0.0, here.s - legs.front().start), legs.front().forks};
}

Route route_of(const RoadMap& map, ActorType type, const ActorState& state, std::optional<Anchor> anchor,
               const ForkChoice& choose) {
    std::optional<LanePlace> place;
    if (anchor) {
        Route route = laid_out(map, type, state, *anchor, choose);
        if (type == ActorType::pedestrian) place = turning_place(map, route, state);
        const double farthest = goes_on_foot(type) ? 2.5 : 5.5;
        if (!place && std::abs(route.here.offset) < farthest && !route.ends_within(0)) return route;
    }
    if (!place) place = lane_for(map, type, state);
    if (!place) return {.path = Path(state.pose())};
    return laid_out(map, type, state, {place->lane, place->s, anchor ? anchor->forks : 0}, choose);
}

std::optional<Anchor> anchor_beside(const RoadMap& map, const Route& route, LaneChange side) {
    if (route.legs.empty() || side == LaneChange::none) return std::nullopt;
    const GraphLane& lane = map.lane(route.legs.front().lane);
    const std::optional<int> beside = side == LaneChange::left ? lane.left : lane.right;
    if (!beside || lane.in_junction) return std::nullopt;
    return Anchor{*beside, map.line(*beside).project(route.path.point_at(route.here.s)).s,
                  route.legs.front().forks};
}

LaneTypes lanes_for(ActorType type) {
    if (goes_on_foot(type)) return only(LaneType::sidewalk);
    return only(LaneType::driving) | (type == ActorType::bicycle ? only(LaneType::biking) : 0);
}

double acceleration_for_curves(const Route& route, double speed, double lateral) {
    constexpr double easy_braking = 2.5;
    constexpr double slowest_turn = 3;
    // A span that grows with speed keeps the corners of a coarse polyline from counting as curves.
    const double span = std::max(6.0, 0.8 * speed);
    double allowed = std::numeric_limits<double>::infinity();
    for (int ahead = 0; ahead < 10 + speed + speed * speed / (2 * easy_braking); ahead += 2) {
        const double curvature =
            std::max(1e-4, std::abs(route.path.curvature_at(route.here.s + ahead, span)));
        const double square = std::max(lateral / curvature, slowest_turn * slowest_turn);
        const double room = std::max(0.0, ahead - speed);
        allowed = std::min(allowed, std::sqrt(square + 2 * easy_braking * room) - speed);
    }
    return allowed;  // The speed to gain or lose within the next second.
}

}  // namespace nearmiss::traffic
