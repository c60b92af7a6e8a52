#include "models/traffic/view/agent.h"

#include <algorithm>

#include "kernels/neighbours.h"
#include "models/traffic/motion/tracker.h"
#include "runtime/sim/footprint.h"

namespace nearmiss::traffic {
namespace {

constexpr int neighbour_count = 32;
/// A front bumper this far over the line is still waiting at it.
constexpr double line_overrun = 1.5;

Light light_of(std::span<const SignalProgram> signals, const std::string& signal, int frame) {
    const auto program = std::ranges::find(signals, signal, &SignalProgram::signal);
    return program == signals.end() ? Light::off : program->light_at(frame);
}

/// The first light that says stop or, failing that, the first line of any kind.
std::optional<StopAhead> stop_ahead(const RoadMap& map, const Route& route, double front,
                                    std::span<const SignalProgram> signals, int frame) {
    std::optional<StopAhead> first;
    for (const Leg& leg : route.legs) {
        const auto& line = map.lane(leg.lane).stop_line;
        if (!line) continue;
        const Light light =
            line->control == Control::traffic_light ? light_of(signals, line->signal, frame) : Light::off;
        const StopAhead stop{leg.start + line->s - front, line->control, light};
        if (stop.gap < -line_overrun) continue;
        if (stop.shows_stop()) return stop;
        if (!first) first = stop;
    }
    return first;
}

/// A connector's limit is often just its turning speed, which is to be learnt from its shape.
std::optional<double> speed_limit_on(const RoadMap& map, const Route& route) {
    for (const Leg& leg : route.legs) {
        if (!map.lane(leg.lane).in_junction) return map.lane(leg.lane).speed_limit;
    }
    return std::nullopt;
}

double reach_of(const Agent& agent) {
    if (agent.route.legs.empty()) return 5 * std::abs(agent.state().speed);
    return goes_on_foot(agent.actor->type) ? 8 : std::min(70.0, 30 + 3 * agent.state().speed);
}

/// Walks along both routes, in strides as long as the distance between them shows to be safe.
std::optional<Conflict> conflict_of(const Agent& own, const Agent& other) {
    const double near = (own.size().width + other.size().width) / 2 + 0.3;
    const double own_reach = reach_of(own);
    const double from = other.route.here.s;
    const double other_reach = reach_of(other);
    for (double ahead = 0; ahead <= own_reach;) {
        const Vec2 point = own.route.path.point_at(own.route.here.s + ahead);
        const double s =
            std::clamp(other.route.path.locate(point, from, from + other_reach).s, from, from + other_reach);
        const double apart = distance(point, other.route.path.point_at(s));
        if (apart < near) return Conflict{ahead, s - from};
        ahead += std::max(apart - near, 1 + ahead / 12);
    }
    return std::nullopt;
}

}  // namespace

Agent agent_of(const RoadMap& map, const Actor& actor, const Body& body, Route route,
               std::span<const SignalProgram> signals, int frame) {
    Agent agent{&actor, body, std::move(route)};
    agent.stop = stop_ahead(map, agent.route, agent.route.here.s + actor.size.length / 2, signals, frame);
    agent.speed_limit = speed_limit_on(map, agent.route);
    return agent;
}

void Agent::move_to(const Body& moved) {
    const double step = distance(body.state.position, moved.state.position);
    body = moved;
    route.here = route.path.locate(body.state.position, route.here.s - 2, route.here.s + 2 + step);
}

double curvature_along_route(const Agent& agent) {
    const Preview sideways =
        sideways_preview(agent.route.path, agent.route.here, agent.state(), agent.limits(), Manner::gentle);
    return curvature_to_track(sideways, agent.body, agent.limits(), Manner::gentle);
}

Encounter encounter_of(const Agent& own, const Agent& other, int other_index) {
    const Route& route = own.route;
    const PathPlace place = route.path.locate(other.state().position, route.here.s, route.path.length());
    const Vec2 facing = direction_of(other.state().heading - route.path.heading_at(place.s));
    const Size& size = other.size();
    const double extent_along = size.length * std::abs(facing.x) + size.width * std::abs(facing.y);
    const double extent_across = size.length * std::abs(facing.y) + size.width * std::abs(facing.x);
    const double ahead = place.s - route.here.s;
    return {.other = other_index,
            .place = {ahead, place.offset},
            .gap = ahead - (own.size().length + extent_along) / 2,
            .clearance = std::abs(place.offset) - (own.size().width + extent_across) / 2,
            .velocity = other.state().speed * facing,
            .conflict = conflict_of(own, other)};
}

std::vector<std::vector<Encounter>> encounters_of(std::span<const Agent> subjects,
                                                  std::span<const int> selves, std::span<const Agent> agents,
                                                  kernels::Backend backend) {
    std::vector<kernels::Point> points;
    for (const Agent& agent : agents) points.push_back({agent.state().position.x, agent.state().position.y});
    std::vector<kernels::NeighbourQuery> queries;
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        const Agent& own = subjects[i];
        const double speed = std::abs(own.state().speed);
        const Vec2 centre = own.route.path.point_at(own.route.here.s + speed);
        const double radius = (goes_on_foot(own.actor->type) ? 40 : 60) + 3 * speed;
        queries.push_back({{centre.x, centre.y}, radius, 0, static_cast<int>(agents.size()), selves[i]});
    }
    std::vector<int> nearest(queries.size() * neighbour_count);
    kernels::nearest_neighbours(points, queries, neighbour_count, nearest, backend);

    std::vector<std::vector<Encounter>> encounters(subjects.size());
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        for (const int other : std::span(nearest).subspan(i * neighbour_count, neighbour_count)) {
            if (other < 0) break;
            // Far off, a difference in height may be a slope and not a bridge.
            constexpr double steepest_slope = 0.12;
            const double climb = std::abs(agents[other].state().z - subjects[i].state().z);
            const double run = distance(agents[other].state().position, subjects[i].state().position);
            if (!on_one_level(0, std::max(0.0, climb - steepest_slope * run))) continue;
            encounters[i].push_back(encounter_of(subjects[i], agents[other], other));
        }
    }
    return encounters;
}

const Encounter* leader_among(std::span<const Encounter> encounters) {
    const Encounter* leader = nullptr;
    for (const Encounter& encounter : encounters) {
        if (encounter.in_the_way() && (!leader || encounter.gap < leader->gap)) leader = &encounter;
    }
    return leader;
}

}  // namespace nearmiss::traffic
