#include "models/scene/features.h"

#include <algorithm>

namespace nearmiss::scene {
namespace {

constexpr double flag_weight = 4;
constexpr double heading_weight = 4;
constexpr double width_weight = 4;
constexpr double speed_weight = 0.5;
constexpr double usual_width = 3.5;
constexpr std::array controls{Control::give_way, Control::stop, Control::traffic_light};

void append(std::vector<float>& rows, std::initializer_list<double> values) {
    for (const double value : values) rows.push_back(static_cast<float>(value));
}

void append_lane(std::vector<float>& rows, const GraphLane& lane) {
    for (const Vec2 point : lane.centre.points()) append(rows, {point.x, point.y});
    append(rows, {lane.z.front(), lane.centre.value_at(lane.z, lane.centre.length() / 2), lane.z.back(),
                  width_weight * (std::clamp(lane.width[0], 2.5, 4.5) - usual_width),
                  speed_weight * std::min(lane.speed_limit.value_or(usual_speed_limit), 40.0),
                  flag_weight * lane.in_junction});
    for (const Control control : controls)
        append(rows, {flag_weight * (lane.stop_line && lane.stop_line->control == control)});
}

void append_actor(std::vector<float>& rows, const Actor& actor) {
    const ActorState& state = actor.start;
    const Vec2 forward = heading_weight * direction_of(state.heading);
    append(rows, {state.position.x, state.position.y, state.z, forward.x, forward.y,
                  speed_weight * state.speed, actor.size.length, actor.size.width, actor.size.height});
    for (int type = 0; type < actor_type_count; ++type)
        append(rows, {flag_weight * (type == static_cast<int>(actor.type))});
}

GraphLane lane_from(std::span<const float> row) {
    const auto rest = row.subspan(2 * lane_points);
    GraphLane lane{.speed_limit = rest[4] / speed_weight, .in_junction = rest[5] > flag_weight / 2};
    std::vector<Vec2> points;
    for (int i = 0; i < lane_points; ++i) {
        points.push_back({row[2 * i], row[2 * i + 1]});
        const double halves = 2.0 * i / (lane_points - 1);
        lane.z.push_back(halves < 1 ? std::lerp(rest[0], rest[1], halves)
                                    : std::lerp(rest[1], rest[2], halves - 1));
    }
    lane.centre = Polyline(std::move(points));
    lane.width.assign(lane_points, usual_width + rest[3] / width_weight);
    const auto flags = rest.last(controls.size());
    const auto strongest = std::ranges::max_element(flags);
    if (*strongest > flag_weight / 2)
        lane.stop_line = {lane.centre.length(), controls[strongest - flags.begin()]};
    return lane;
}

Actor actor_from(std::span<const float> row) {
    const auto flags = row.last(actor_type_count);
    return {.type = static_cast<ActorType>(std::ranges::max_element(flags) - flags.begin()),
            .size = {row[6], row[7], row[8]},
            .start = {{row[0], row[1]}, row[2], heading_of({row[3], row[4]}), row[5] / speed_weight}};
}

}  // namespace

SceneRows rows_of(const Scene& scene) {
    SceneRows rows;
    for (const GraphLane& lane : scene.graph.lanes) append_lane(rows.lanes, lane);
    std::vector<Actor> actors = scene.actors;
    std::ranges::stable_sort(actors, {}, [](const Actor& actor) {
        return std::pair(-static_cast<int>(actor.type), actor.start.position.x);
    });
    for (const Actor& actor : actors) append_actor(rows.actors, actor);
    return rows;
}

Scene scene_from(const SceneRows& rows) {
    Scene scene;
    for (int i = 0; i < rows.lane_count(); ++i) {
        scene.graph.lanes.push_back(
            lane_from(std::span(rows.lanes).subspan(i * lane_features, lane_features)));
    }
    for (int i = 0; i < rows.actor_count(); ++i) {
        scene.actors.push_back(
            actor_from(std::span(rows.actors).subspan(i * actor_features, actor_features)));
    }
    return scene;
}

}  // namespace nearmiss::scene
