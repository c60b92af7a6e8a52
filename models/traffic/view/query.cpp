#include "models/traffic/view/query.h"

#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {
namespace {

NEARMISS_PORTABLE void put_zeros(Row& row, int count) {
    for (int i = 0; i < count; ++i) row.push_back(0);
}

NEARMISS_PORTABLE double braking_to_close(double closing_speed, double gap) {
    return closing_speed * std::abs(closing_speed) / (2 * larger(gap, 0.3));
}

NEARMISS_PORTABLE void put_body(Row& row, const Agent& agent) {
    const ActorType type = agent.type;
    const double speed = agent.state().speed;
    put(row, goes_on_foot(type), type == ActorType::bicycle, type == ActorType::motorbike,
        type == ActorType::truck || type == ActorType::bus, agent.size.length / 5, agent.size.width / 2,
        speed / 10, squashed(speed, 2), smaller(speed, 1.0));
}

NEARMISS_PORTABLE void put_lane(Row& row, const RoadView& map, const Agent& agent) {
    const Route& route = agent.route;
    if (route.legs.empty()) return put_zeros(row, 12);
    const LaneView& lane = map.lanes[route.legs.front().lane];
    const Leg* junction = route.next_junction(map);
    const bool sees_junction = junction != nullptr;
    const double to_junction = sees_junction ? junction->start - route.here.s - agent.size.length / 2 : 0;
    put(row, 1, route.here.offset / 2,
        wrap_angle(agent.state().heading - route.path.heading_at(route.here.s)),
        lane.centre.value_at(lane.width, route.anchor()->s) / 3.5, lane.type == LaneType::biking,
        lane.left.has_value(), lane.right.has_value(), map.side == DrivingSide::left, lane.in_junction,
        sees_junction, squashed(to_junction, 5),
        sees_junction ? route.path.heading_at(junction->start + 25) - route.path.heading_at(junction->start)
                      : 0);
}

NEARMISS_PORTABLE void put_road_ahead(Row& row, const Agent& agent) {
    const Route& route = agent.route;
    const double speed = agent.state().speed;
    const double distances[]{4, 12, 22, 36};
    for (const double ahead : distances) {
        put(row, squashed(std::abs(route.path.curvature_at(route.here.s + ahead, 10)), 0.03));
    }
    put(row, smaller(acceleration_for_curves(route, speed, 2), 6.0) / 3,
        smaller(acceleration_for_curves(route, speed, 3.5), 6.0) / 3);
    if (!agent.speed_limit) return put_zeros(row, 3);
    put(row, 1, *agent.speed_limit / 15, squashed(*agent.speed_limit - speed, 2));
}

NEARMISS_PORTABLE void put_stop(Row& row, const Agent& agent) {
    if (!agent.stop) return put_zeros(row, 9);
    const StopAhead& stop = *agent.stop;
    const double braking = squashed(braking_to_close(agent.state().speed, stop.gap), 1.5);
    put(row, stop.light == Light::red, stop.light == Light::amber, stop.light == Light::green,
        stop.control == Control::give_way, stop.control == Control::stop, squashed(stop.gap, 4),
        std::exp(-stop.gap / 4), braking, stop.shows_stop() ? braking : 0);
}

NEARMISS_PORTABLE void put_leader(Row& row, const Agent& agent, const Encounter* leader,
                                  std::span<const Agent> agents) {
    if (!leader) return put_zeros(row, 9);
    const double speed = agent.state().speed;
    const double closing = speed - leader->velocity.x;
    const double gap = larger(leader->gap, 0.0);
    put(row, 1, squashed(gap, 4), std::exp(-gap / 4), leader->velocity.x / 10, squashed(closing, 1.5),
        agents[leader->other].body.effect.acceleration / 3, (speed + 2) / (gap + 2),
        squashed(braking_to_close(closing, gap - 1), 1), squashed(braking_to_close(speed, gap), 2));
}

NEARMISS_PORTABLE void put_conflict(Row& row, const Agent& own, const Agent& other,
                                    const Encounter& encounter) {
    if (!encounter.conflict) return put_zeros(row, 7);
    const auto [own_way, other_way] = *encounter.conflict;
    const double own_time = own_way / (std::abs(own.state().speed) + 1);
    const double other_time = other_way / (std::abs(other.state().speed) + 1);
    put(row, 1, squashed(own_way, 6), squashed(other_way, 6), squashed(own_time, 2), squashed(other_time, 2),
        squashed(own_time - other_time, 1),
        squashed(braking_to_close(own.state().speed, own_way - own.size.length / 2), 2));
}

NEARMISS_PORTABLE void put_other(Row& row, const Agent& own, const Agent& other, const Encounter& encounter) {
    const Vec2 away = other.state().position - own.state().position;
    const double closing = own.state().speed - encounter.velocity.x;
    const bool stop_is_near = other.stop && other.stop->gap < 40;
    put(row, 1, squashed(dot(own.forward, away), 6), squashed(cross(own.forward, away), 3),
        dot(own.forward, other.forward), cross(own.forward, other.forward), other.state().speed / 10,
        smaller(other.state().speed, 1.0), other.body.effect.acceleration / 3, other.size.length / 5,
        goes_on_foot(other.type), other.type == ActorType::bicycle, other.route.legs.empty(),
        other.route.here.offset / 2, stop_is_near && other.stop->shows_stop(),
        stop_is_near && (other.stop->control == Control::give_way || other.stop->control == Control::stop));
    put(row, encounter.in_the_way(), squashed(encounter.gap, 5), squashed(encounter.place.offset, 2),
        squashed(encounter.clearance, 1), squashed(closing, 2), squashed(encounter.velocity.y, 1),
        squashed(encounter.place.offset > 0 ? -encounter.velocity.y : encounter.velocity.y, 0.5),
        encounter.place.s > 0 ? squashed(braking_to_close(closing, encounter.gap), 1) : 0);
    put_conflict(row, own, other, encounter);
}

/// A distance that counts those ahead on the route, and those who will cross it, as nearer than they are.
NEARMISS_PORTABLE double remoteness(const Agent& own, const Agent& other, const Encounter& encounter) {
    const double apart = distance(own.state().position, other.state().position);
    if (encounter.in_the_way()) return 0.3 * apart;
    const bool will_cross = encounter.conflict && encounter.conflict->own > 0;
    return (will_cross ? 0.35 : 1) * apart;
}

NEARMISS_PORTABLE void store(const Row& row, float* values, int count) {
    for (int i = 0; i < count; ++i) values[i] = i < row.size() ? row[i] : 0;
}

}  // namespace

void Query::describe(const RoadView& map, const Agent& agent, const Encounters& encounters,
                     std::span<const Agent> agents) {
    modality = std::optional<Modality>();
    eagerness = 0.5F;
    Row row;
    put_body(row, agent);
    put_steering(
        row, agent,
        sideways_preview(agent.route.path, agent.route.here, agent.state(), agent.limits(), Manner::gentle));
    put_lane(row, map, agent);
    put_road_ahead(row, agent);
    put_stop(row, agent);
    put_leader(row, agent, leader_among(encounters), agents);
    store(row, own.data(), own_width);

    struct Ranked {
        double remoteness;
        const Encounter* encounter;
    };
    Bounded<Ranked, others_seen> nearest;
    for (const Encounter& encounter : encounters) {
        nearest.insert_sorted({remoteness(agent, agents[encounter.other], encounter), &encounter},
                              [](const Ranked& a, const Ranked& b) { return a.remoteness < b.remoteness; });
    }
    for (int i = 0; i < others_seen; ++i) {
        row.clear();
        if (i < nearest.size())
            put_other(row, agent, agents[nearest[i].encounter->other], *nearest[i].encounter);
        store(row, &others[i * other_width], other_width);
    }
}

void Query::direct(Modality by, const Row& features) {
    modality = std::optional(by);
    store(features, direction.data(), direction_width);
}

}  // namespace nearmiss::traffic
