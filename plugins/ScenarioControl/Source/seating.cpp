#include "plugins/ScenarioControl/Source/seating.h"

#include <algorithm>

namespace nearmiss::scene {
namespace {

constexpr double farthest_snap = 6;
constexpr double metres_per_radian = 4;
constexpr double least_road_ahead = 12;
constexpr double longest_in_a_turn = 6.5;
constexpr double cyclist_from_kerb = 0.7;
constexpr double verge = 1.3;
constexpr double standing_gap = 1.8;
/// The ego starts in motion even behind a queue.
constexpr double ego_gap = 9;
constexpr double way_out = 8;
constexpr double locked_braking = 6;

Size plausible_size(const Actor& actor) {
    const Size usual = typical_size(actor.type);
    const auto near = [](double value, double typical, double share) {
        return std::round(100 * std::clamp(value, typical * (1 - share), typical * (1 + share))) / 100;
    };
    return {near(actor.size.length, usual.length, actor.type == ActorType::truck ? 0.3 : 0.15),
            near(actor.size.width, usual.width, 0.05), near(actor.size.height, usual.height, 0.12)};
}

double top_speed(ActorType type) {
    switch (type) {
        case ActorType::truck:
        case ActorType::bus:
            return 25;
        case ActorType::bicycle:
            return 7;
        case ActorType::pedestrian:
            return 1.8;
        case ActorType::animal:
        case ActorType::object:
            return 0;
        default:
            return 40;
    }
}

template <class Suits>
std::optional<LanePoint> nearest_lane(const LaneGraph& graph, const ActorState& state, double heading_cost,
                                      Suits suits) {
    std::optional<LanePoint> best;
    double least = farthest_snap + heading_cost / 2;
    for (int index = 0; index < std::ssize(graph.lanes); ++index) {
        const GraphLane& lane = graph.lanes[index];
        if (!suits(lane) ||
            distance(lane.centre.points().front(), state.position) > lane.centre.length() + least)
            continue;
        const Projection nearest = lane.centre.project(state.position);
        const double cost =
            nearest.distance +
            heading_cost * std::abs(wrap_angle(lane.centre.pose_at(nearest.s).heading - state.heading));
        if (cost >= least) continue;
        least = cost;
        best = {index, nearest.s};
    }
    return best;
}

double width_at(const LaneGraph& graph, LanePoint point) {
    return graph.lanes[point.lane].centre.value_at(graph.lanes[point.lane].width, point.s);
}

/// 1 if the kerb is on the left of the traffic, and -1 if it is on the right.
double kerb_side(const LaneGraph& graph) {
    return graph.side == DrivingSide::left ? 1 : -1;
}

bool is_kerbside(const LaneGraph& graph, const GraphLane& lane) {
    return lane.type == LaneType::driving && !lane.in_junction &&
           !(graph.side == DrivingSide::left ? lane.left : lane.right);
}

void put(Actor& actor, const LaneGraph& graph, LanePoint point, double offset) {
    const GraphLane& lane = graph.lanes[point.lane];
    const Pose pose = pose_of(graph, point);
    actor.start = {pose * Vec2{0, offset}, lane.centre.value_at(lane.z, point.s), pose.heading,
                   actor.start.speed};
}

std::optional<Seated> on_wheels(const LaneGraph& graph, Actor actor, double shift) {
    const bool cycles = actor.type == ActorType::bicycle;
    const auto nearest = nearest_lane(graph, actor.start, metres_per_radian, [&](const GraphLane& lane) {
        return cycles ? lane.type == LaneType::biking || is_kerbside(graph, lane)
                      : lane.type == LaneType::driving;
    });
    if (!nearest) return std::nullopt;
    const LanePoint point = route_from(graph, *nearest, shift).end;
    const GraphLane& lane = graph.lanes[point.lane];
    const double half = actor.size.length / 2;
    if (route_from(graph, point, half + least_road_ahead).length < half + least_road_ahead - 1e-6 ||
        route_from(graph, point, -half - 1).length < half ||
        width_at(graph, point) < actor.size.width + 0.2 ||
        (lane.in_junction && actor.size.length > longest_in_a_turn)) {
        return std::nullopt;
    }
    const bool by_kerb = cycles && lane.type == LaneType::driving;
    put(actor, graph, point,
        by_kerb ? kerb_side(graph) * (width_at(graph, point) / 2 - cyclist_from_kerb) : 0);
    return Seated{actor, point};
}

bool is_on_carriageway(const LaneGraph& graph, Vec2 point) {
    return std::ranges::any_of(graph.lanes, [&](const GraphLane& lane) {
        if (lane.type != LaneType::driving) return false;
        const Projection nearest = lane.centre.project(point);
        return nearest.distance < lane.centre.value_at(lane.width, nearest.s) / 2 + 0.4;
    });
}

std::optional<Seated> on_foot(const LaneGraph& graph, Actor actor, double shift) {
    const ActorState sampled = actor.start;
    if (const auto pavement = nearest_lane(
            graph, sampled, 0, [](const GraphLane& lane) { return lane.type == LaneType::sidewalk; })) {
        put(actor, graph, route_from(graph, *pavement, shift).end, 0);
    } else if (const auto road = nearest_lane(
                   graph, sampled, 0, [&](const GraphLane& lane) { return is_kerbside(graph, lane); })) {
        const LanePoint point = route_from(graph, *road, shift).end;
        put(actor, graph, point, kerb_side(graph) * (width_at(graph, point) / 2 + verge));
        actor.start.speed = 0;
    } else {
        return std::nullopt;
    }
    if (is_on_carriageway(graph, actor.start.position)) return std::nullopt;
    if (std::cos(actor.start.heading - sampled.heading) < 0)
        actor.start.heading = wrap_angle(actor.start.heading + pi);
    return Seated{actor};
}

std::vector<Box> claims_of(const LaneGraph& graph, const Seated& seated) {
    const Size& size = seated.actor.size;
    // At speed, a sample that is too close to another is better moved or dropped than slowed to a crawl.
    const double speed = seated.actor.start.speed;
    // A locked actor will not be slowed, so it claims all the way that it needs to stop.
    const double seconds = 0.6 + (seated.actor.locked ? speed / (2 * locked_braking) : 0);
    const double gap = std::max(seated.actor.id == ego_id ? ego_gap : standing_gap, seconds * speed);
    std::vector<Box> claims{
        {seated.actor.start.pose() * Pose{{gap / 2, 0}}, size.length + gap, size.width + 0.3}};
    if (seated.on_lane && graph.lanes[seated.on_lane->lane].in_junction) {
        for (const double ahead : {way_out / 2, way_out})
            claims.push_back({pose_ahead(graph, *seated.on_lane, ahead), size.length, size.width});
    }
    return claims;
}

}  // namespace

std::optional<Seated> snapped(const LaneGraph& graph, const Actor& sampled, double shift) {
    Actor actor = sampled;
    actor.size = plausible_size(sampled);
    // Standing actors are sampled with a little speed.
    actor.start.speed = sampled.start.speed < 0.4 ? 0 : std::min(sampled.start.speed, top_speed(actor.type));
    return is_vehicle(actor.type) ? on_wheels(graph, actor, shift) : on_foot(graph, actor, shift);
}

bool leave_room(const LaneGraph& graph, const Seated& a, const Seated& b) {
    if (distance(a.actor.start.position, b.actor.start.position) > 3 * scene_radius) return true;
    const std::vector<Box> others = claims_of(graph, b);
    return std::ranges::none_of(claims_of(graph, a), [&](const Box& claim) {
        return std::ranges::any_of(others, [&](const Box& other) { return overlap(claim, other); });
    });
}

}  // namespace nearmiss::scene
