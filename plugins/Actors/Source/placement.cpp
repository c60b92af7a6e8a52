#include "plugins/Actors/Source/placement.h"

#include <utility>

#include <fmt/format.h>

namespace nearmiss::editor {
namespace {

constexpr double snap_reach = 2.5;
constexpr double height_reach = 30;
// Where lanes cross, the one that the actor already heads along wins: this many metres for each radian.
constexpr double turn_cost = 0.5;
// Room for a new actor is looked for in so many steps backwards, of so many metres.
constexpr int most_steps = 200;
constexpr double step = 1;

bool suits(LaneType lane, ActorType type) {
    if (is_motor_vehicle(type)) return lane == LaneType::driving || lane == LaneType::parking;
    if (type == ActorType::bicycle) return lane == LaneType::driving || lane == LaneType::biking;
    return type == ActorType::pedestrian && lane == LaneType::sidewalk;
}

bool touches_anyone(std::span<const Actor> others, const Box& box) {
    return std::ranges::any_of(
        others, [&](const Actor& other) { return overlap(box, box_of(other.size, other.start)); });
}

}  // namespace

ActorState Placer::settled(const Snapshot& snapshot, ActorType type, ActorState state, bool snap) {
    follow_road(snapshot);
    std::optional<Spot> spot = snap ? nearest(state, type) : std::nullopt;
    if (spot) {
        const Pose pose = spot->lane->centre.pose_at(spot->projection.s);
        const bool walks_back =
            spot->lane->type == LaneType::sidewalk && std::cos(pose.heading - state.heading) < 0;
        state.position = pose.position;
        state.heading = wrap_angle(pose.heading + (walks_back ? pi : 0));
    } else {
        spot = nearest(state, std::nullopt);
    }
    if (spot) state.z = spot->lane->centre.value_at(spot->lane->z, spot->projection.s);
    return state;
}

ActorState Placer::beside(const Snapshot& snapshot, std::span<const Actor> others, const Actor& actor) {
    const Size with_room{3 * actor.size.length, actor.size.width, actor.size.height};
    ActorState state = actor.start;
    for (int i = 0; i < most_steps && touches_anyone(others, box_of(with_room, state)); ++i) {
        state.position = state.pose() * Vec2{-step, 0};
        state = settled(snapshot, actor.type, state, true);
    }
    return state;
}

std::vector<Actor> Placer::moved_to(const Snapshot& snapshot, std::span<const Actor> group, Vec2 place) {
    constexpr double room = 2;
    const Actor& first = group.front();
    const auto lacks_room = [&](const Actor& actor) {
        return touches_anyone(snapshot.scenario.actors,
                              box_of({actor.size.length + 2 * room, actor.size.width}, actor.start));
    };
    std::vector<Actor> moved(group.begin(), group.end());
    if (place == first.start.position && std::ranges::none_of(moved, lacks_room)) return moved;
    ActorState anchor = first.start;
    anchor.position = place;
    for (int i = 0; i == 0 || (i < most_steps && std::ranges::any_of(moved, lacks_room)); ++i) {
        anchor = settled(snapshot, first.type, anchor, true);
        for (std::size_t index = 0; index < group.size(); ++index) {
            const ActorState& old = group[index].start;
            const Pose pose = anchor.pose() * inverse(first.start.pose()) * old.pose();
            moved[index].start = settled(snapshot, group[index].type,
                                         {pose.position, old.z, wrap_angle(pose.heading), old.speed}, true);
        }
        anchor.position = anchor.pose() * Vec2{-step, 0};
    }
    return moved;
}

void Placer::follow_road(const Snapshot& snapshot) {
    if (std::exchange(road_, snapshot.road) == snapshot.road) return;
    graph_ = lane_graph_of(snapshot.scenario.road);
    extents_.assign(graph_.lanes.size(), {});
    for (std::size_t i = 0; i < graph_.lanes.size(); ++i) {
        for (const Vec2 point : graph_.lanes[i].centre.points()) extents_[i].add(point);
    }
}

std::optional<Placer::Spot> Placer::nearest(const ActorState& state,
                                            std::optional<ActorType> suited_to) const {
    const double reach = suited_to ? snap_reach : height_reach;
    std::optional<Spot> best;
    double least_cost = 0;
    for (std::size_t i = 0; i < graph_.lanes.size(); ++i) {
        const GraphLane& lane = graph_.lanes[i];
        if (!extents_[i].grown(reach).holds(state.position) || (suited_to && !suits(lane.type, *suited_to)))
            continue;
        const Projection projection = lane.centre.project(state.position);
        const double turn = std::abs(wrap_angle(lane.centre.pose_at(projection.s).heading - state.heading));
        const double cost = projection.distance + (lane.in_junction ? turn_cost * turn : 0);
        if (projection.distance > reach || (best && cost >= least_cost)) continue;
        best = {&lane, projection};
        least_cost = cost;
    }
    return best;
}

std::string free_id(const Scenario& scenario, ActorType type) {
    const auto is_free = [&](std::string_view id) {
        return std::ranges::count(scenario.actors, id, &Actor::id) == 0;
    };
    if (is_motor_vehicle(type) && is_free(ego_id)) return std::string(ego_id);
    for (int number = 1;; ++number) {
        if (std::string id = fmt::format("{}{}", name_of(type), number); is_free(id)) return id;
    }
}

double usual_speed(ActorType type) {
    constexpr double town_speed = 30 / 3.6;
    constexpr double cycling_speed = 15 / 3.6;
    constexpr double walking_speed = 5 / 3.6;
    if (is_motor_vehicle(type)) return town_speed;
    if (type == ActorType::bicycle) return cycling_speed;
    return type == ActorType::object ? 0 : walking_speed;
}

}  // namespace nearmiss::editor
