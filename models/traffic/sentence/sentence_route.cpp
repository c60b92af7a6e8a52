#include "models/traffic/sentence/sentence_route.h"

#include "models/traffic/choices.h"
#include "runtime/lanes/forks.h"

namespace nearmiss::traffic {
namespace {

constexpr double sight = 150;

/// How far from the aim the best way out of the junction, or the roundabout, that `lane` is part of leads.
double miss_after(const RoadMap& map, int lane, double aim, double travelled = 0) {
    constexpr double per_metre = 0.001;
    const Polyline& line = map.line(lane);
    if (!is_at_junction(map, lane) || map.lane(lane).successors.empty())
        return std::abs(wrap_angle(line.pose_at(10).heading - aim)) + per_metre * travelled;
    double least = 2 * pi;
    if (travelled > sight) return least;
    for (const int next : map.lane(lane).successors)
        least = std::min(least, miss_after(map, next, aim, travelled + std::max(line.length(), 8.0)));
    return least;
}

/// The same for the next junction on from a lane. None if there is none in sight.
std::optional<double> miss_ahead(const RoadMap& map, int lane, double aim, double travelled = 0) {
    if (is_at_junction(map, lane)) return miss_after(map, lane, aim);
    std::optional<double> least;
    if (travelled > sight) return least;
    for (const int next : map.lane(lane).successors) {
        const auto miss = miss_ahead(map, next, aim, travelled + std::max(map.line(lane).length(), 15.0));
        if (miss && (!least || *miss < *least)) least = miss;
    }
    return least;
}

/// Along the nearest lane that runs the other way, from its end to its start.
std::optional<Route> route_against_traffic(const RoadMap& map, ActorType type, const ActorState& state) {
    const auto any = [&](int lane, int) { return map.lane(lane).successors.front(); };
    const auto anchor = route_of(map, type, turned_round(state), {}, any).anchor();
    if (!anchor) return std::nullopt;
    std::vector<Vec2> points;
    const auto length = static_cast<std::size_t>(50 + 4.5 * std::abs(state.speed));
    const auto straightest = [&](int lane, std::span<const int> links) {
        return std::ranges::min(links, {}, [&](int before) {
            return std::abs(
                wrap_angle(map.line(before).pose_at(0).heading - map.line(lane).pose_at(0).heading));
        });
    };
    LaneWalker walker(MapLanes{map, false},
                      {anchor->lane, std::min(anchor->s + 2, map.line(anchor->lane).length())}, straightest);
    do {
        points.push_back(map.line(walker.lane()).point_at(walker.point().s));
    } while (points.size() < length && walker.advance(1) == 0);
    if (points.size() < 3) return Route{ShortPath(state.pose())};
    const Polyline line(std::move(points));
    Route route;
    route.path.lay(line.length(), 1, state.heading, [&](double along) { return line.point_at(along); });
    route.here = route.path.locate(state.position, 0, 8 + std::abs(state.speed));
    return route;
}

/// Square across the nearest road, from where the step began.
Route route_across(const RoadMap& map, const ActorState& start, const ActorState& state) {
    Route route{ShortPath(start.pose())};
    for (const Vec2 probe : {Vec2{0, 0}, {4, 0}, {0, 4}, {0, -4}, {8, 0}, {0, 8}, {0, -8}, {-5, 0}}) {
        const auto lane = map.lane_under({start.pose() * probe, start.z}, only(LaneType::driving));
        if (!lane) continue;
        const Vec2 left = left_of(direction_of(lane->heading));
        const Vec2 towards = map.on_carriageway(start)
                                 ? direction_of(start.heading)
                                 : map.line(lane->lane).point_at(lane->s) - start.position;
        route.path.lay({start.position, heading_of(dot(left, towards) > 0 ? left : -left)});
        break;
    }
    const Vec2 local = inverse({route.path.point_at(0), route.path.heading_at(0)}) * state.position;
    route.path.lay({route.path.point_at(local.x), route.path.heading_at(0)});
    route.here = {0, local.y};
    return route;
}

}  // namespace

bool is_at_junction(const RoadMap& map, int lane) {
    return map.lane(lane).in_junction || is_on_ring(map, lane);
}

std::optional<double> aim_for(Way way, const RoadMap& map, const Agent& agent) {
    if (way != Way::straight && !is_turn(way)) return std::nullopt;
    const Route& route = agent.route;
    const Leg* junction = route.next_junction(map);
    // Some way before the junction, because an entry to a roundabout already bends.
    const double s = junction ? std::max(route.here.s, junction->start - 8) : route.here.s;
    const double heading = junction == route.legs.begin() ? map.line(junction->lane).pose_at(0).heading
                                                          : route.path.heading_at(s);
    if (way == Way::straight) return heading;
    const auto miss = [&](double turn) {
        return miss_ahead(map, route.legs.front().lane, heading + turn).value_or(0);
    };
    const bool goes_left = way == Way::either_turn ? miss(pi / 2) < miss(-pi / 2) : way == Way::left;
    return heading + (goes_left ? pi / 2 : -pi / 2);
}

LaneChange lane_change_towards(double aim, const RoadMap& map, const Agent& agent) {
    constexpr int most_lanes = 6;
    if (agent.route.legs.empty()) return LaneChange::none;
    const int own = agent.route.legs.front().lane;
    if (miss_ahead(map, own, aim).value_or(0) < near_aim) return LaneChange::none;
    for (const auto side : {&GraphLane::left, &GraphLane::right}) {
        std::optional<int> lane = map.lane(own).*side;
        for (int count = 0; lane && count < most_lanes; lane = map.lane(*lane).*side, ++count) {
            if (miss_ahead(map, *lane, aim).value_or(pi) < near_aim)
                return side == &GraphLane::left ? LaneChange::left : LaneChange::right;
        }
    }
    return LaneChange::none;
}

Route route_on(const SentenceState& sentence, const RoadMap& map, ActorType type, const ActorState& state,
               std::optional<Anchor> anchor) {
    if (sentence.reverses || (sentence.step.way == Way::wrong_way && !goes_on_foot(type))) {
        if (auto route = route_against_traffic(map, type, state)) return *route;
        if (sentence.reverses) return {.path = ShortPath(state.pose())};
    }
    if (sentence.step.way == Way::cross && !sentence.is_way_done)
        return route_across(map, sentence.step_start, state);
    return route_of(map, type, state, anchor, [&](int lane, int) {
        if (!sentence.aim) return straightest_successor(map, lane);
        return std::ranges::min(map.lane(lane).successors, {},
                                [&](int next) { return miss_after(map, next, *sentence.aim); });
    });
}

}  // namespace nearmiss::traffic
