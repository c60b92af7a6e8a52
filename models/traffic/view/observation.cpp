#include "models/traffic/view/observation.h"

#include <algorithm>

#include "models/traffic/view/features.h"
#include "runtime/core/error.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {
namespace {

void put_zeros(Row& row, int count) {
    row.insert(row.end(), count, 0.0F);
}

double braking_to_close(double closing_speed, double gap) {
    return closing_speed * std::abs(closing_speed) / (2 * std::max(gap, 0.3));
}

void put_body(Row& row, const Agent& agent) {
    const ActorType type = agent.actor->type;
    const double speed = agent.state().speed;
    put(row, goes_on_foot(type), type == ActorType::bicycle, type == ActorType::motorbike,
        type == ActorType::truck || type == ActorType::bus, agent.size().length / 5, agent.size().width / 2,
        speed / 10, squashed(speed, 2), std::min(speed, 1.0));
}

void put_lane(Row& row, const RoadMap& map, const Agent& agent) {
    const Route& route = agent.route;
    if (route.legs.empty()) return put_zeros(row, 12);
    const GraphLane& lane = map.lane(route.legs.front().lane);
    const auto junction =
        std::ranges::find_if(route.legs, [&](const Leg& leg) { return map.lane(leg.lane).in_junction; });
    const bool sees_junction = junction != route.legs.end();
    const double to_junction = sees_junction ? junction->start - route.here.s - agent.size().length / 2 : 0;
    put(row, 1, route.here.offset / 2,
        wrap_angle(agent.state().heading - route.path.heading_at(route.here.s)),
        lane.centre.value_at(lane.width, route.anchor()->s) / 3.5, lane.type == LaneType::biking,
        lane.left.has_value(), lane.right.has_value(), map.graph().side == DrivingSide::left,
        lane.in_junction, sees_junction, squashed(to_junction, 5),
        sees_junction ? route.path.heading_at(junction->start + 25) - route.path.heading_at(junction->start)
                      : 0);
}

void put_road_ahead(Row& row, const Agent& agent) {
    const Route& route = agent.route;
    const double speed = agent.state().speed;
    for (const double ahead : {4.0, 12.0, 22.0, 36.0}) {
        put(row, squashed(std::abs(route.path.curvature_at(route.here.s + ahead, 10)), 0.03));
    }
    put(row, std::min(acceleration_for_curves(route, speed, 2), 6.0) / 3,
        std::min(acceleration_for_curves(route, speed, 3.5), 6.0) / 3);
    if (!agent.speed_limit) return put_zeros(row, 3);
    put(row, 1, *agent.speed_limit / 15, squashed(*agent.speed_limit - speed, 2));
}

void put_stop(Row& row, const Agent& agent) {
    if (!agent.stop) return put_zeros(row, 9);
    const StopAhead& stop = *agent.stop;
    const double braking = squashed(braking_to_close(agent.state().speed, stop.gap), 1.5);
    put(row, stop.light == Light::red, stop.light == Light::amber, stop.light == Light::green,
        stop.control == Control::give_way, stop.control == Control::stop, squashed(stop.gap, 4),
        std::exp(-stop.gap / 4), braking, stop.shows_stop() ? braking : 0);
}

void put_leader(Row& row, const Agent& agent, const Encounter* leader, std::span<const Agent> agents) {
    if (!leader) return put_zeros(row, 9);
    const double speed = agent.state().speed;
    const double closing = speed - leader->velocity.x;
    const double gap = std::max(leader->gap, 0.0);
    put(row, 1, squashed(gap, 4), std::exp(-gap / 4), leader->velocity.x / 10, squashed(closing, 1.5),
        agents[leader->other].body.effect.acceleration / 3, (speed + 2) / (gap + 2),
        squashed(braking_to_close(closing, gap - 1), 1), squashed(braking_to_close(speed, gap), 2));
}

void put_conflict(Row& row, const Agent& own, const Agent& other, const Encounter& encounter) {
    if (!encounter.conflict) return put_zeros(row, 7);
    const auto [own_way, other_way] = *encounter.conflict;
    const double own_time = own_way / (std::abs(own.state().speed) + 1);
    const double other_time = other_way / (std::abs(other.state().speed) + 1);
    put(row, 1, squashed(own_way, 6), squashed(other_way, 6), squashed(own_time, 2), squashed(other_time, 2),
        squashed(own_time - other_time, 1),
        squashed(braking_to_close(own.state().speed, own_way - own.size().length / 2), 2));
}

void put_other(Row& row, const Agent& own, const Agent& other, const Encounter& encounter) {
    const Pose local = inverse(own.state().pose()) * other.state().pose();
    const double closing = own.state().speed - encounter.velocity.x;
    const bool stop_is_near = other.stop && other.stop->gap < 40;
    put(row, 1, squashed(local.position.x, 6), squashed(local.position.y, 3), std::cos(local.heading),
        std::sin(local.heading), other.state().speed / 10, std::min(other.state().speed, 1.0),
        other.body.effect.acceleration / 3, other.size().length / 5, goes_on_foot(other.actor->type),
        other.actor->type == ActorType::bicycle, other.route.legs.empty(), other.route.here.offset / 2,
        stop_is_near && other.stop->shows_stop(),
        stop_is_near && (other.stop->control == Control::give_way || other.stop->control == Control::stop));
    put(row, encounter.in_the_way(), squashed(encounter.gap, 5), squashed(encounter.place.offset, 2),
        squashed(encounter.clearance, 1), squashed(closing, 2), squashed(encounter.velocity.y, 1),
        squashed(encounter.place.offset > 0 ? -encounter.velocity.y : encounter.velocity.y, 0.5),
        encounter.place.s > 0 ? squashed(braking_to_close(closing, encounter.gap), 1) : 0);
    put_conflict(row, own, other, encounter);
}

/// A distance that counts those ahead on the route, and those who will cross it, as nearer than they are.
double remoteness(const Agent& own, const Agent& other, const Encounter& encounter) {
    const double apart = distance(own.state().position, other.state().position);
    if (encounter.in_the_way()) return 0.3 * apart;
    const bool will_cross = encounter.conflict && encounter.conflict->own > 0;
    return (will_cross ? 0.35 : 1) * apart;
}

void expect_rows(const Row& row, std::size_t rows, int width) {
    if (row.size() != rows * width)
        throw Error("the traffic model's features do not have the width {}", width);
}

}  // namespace

void Observations::add(const RoadMap& map, const Agent& agent, std::span<const Encounter> encounters,
                       std::span<const Agent> agents) {
    eagerness.push_back(0.5F);
    const std::size_t count = rows();
    put_body(own, agent);
    put_steering(
        own, agent,
        sideways_preview(agent.route.path, agent.route.here, agent.state(), agent.limits(), Manner::gentle));
    put_lane(own, map, agent);
    put_road_ahead(own, agent);
    put_stop(own, agent);
    put_leader(own, agent, leader_among(encounters), agents);
    expect_rows(own, count, own_width);

    std::vector<std::pair<double, int>> ranked;
    for (int i = 0; i < std::ssize(encounters); ++i) {
        ranked.emplace_back(remoteness(agent, agents[encounters[i].other], encounters[i]), i);
    }
    std::ranges::sort(ranked);
    const int seen = std::min<int>(others_seen, std::ssize(ranked));
    for (int i = 0; i < seen; ++i) {
        const Encounter& encounter = encounters[ranked[i].second];
        put_other(others, agent, agents[encounter.other], encounter);
    }
    put_zeros(others, (others_seen - seen) * other_width);
    expect_rows(others, count * others_seen, other_width);
}

void Observations::direct(Modality modality, const std::vector<float>& features) {
    auto& [directed_rows, values] = directed[static_cast<int>(modality)];
    directed_rows.push_back(rows() - 1);
    values.insert(values.end(), features.begin(), features.end());
    put_zeros(values, std::max<int>(0, direction_width - std::ssize(features)));
    expect_rows(values, directed_rows.size(), direction_width);
}

}  // namespace nearmiss::traffic
