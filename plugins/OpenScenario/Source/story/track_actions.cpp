#include "plugins/OpenScenario/Source/story/track_actions.h"

#include "plugins/OpenScenario/Source/story/standard_places.h"
#include "plugins/OpenScenario/Source/story/terms.h"
#include "plugins/OpenScenario/Source/vertices.h"
#include "runtime/geometry/bends.h"
#include "runtime/lanes/onward.h"

namespace nearmiss::openscenario {
namespace {

/// How far a path goes on after the track, in metres and in seconds. A test is over before that.
constexpr double way_after = 1000;
constexpr double time_after = 600;

Clause point(std::string kind, std::map<std::string, std::string, std::less<>> fields) {
    return {std::move(kind), std::move(fields), {}, "point"};
}

Clause world_point(const Vertex& vertex) {
    return point("world", {{"x", measured(vertex.pose.position.x)},
                           {"y", measured(vertex.pose.position.y)},
                           {"z", measured(vertex.z)},
                           {"heading", precise(vertex.pose.heading)},
                           {"pitch", precise(vertex.pitch)}});
}

/// `seen` is as the entity sees it when the action begins, or else along and across its lane.
Clause relative_point(const Actor& actor, const Pose& seen, bool is_along_lane, const std::string& scale) {
    return point(is_along_lane ? "relative_lane" : "relative",
                 {{"other", actor.id},
                  {is_along_lane ? "ahead" : "dx", times(measured(seen.position.x), scale)},
                  {is_along_lane ? "offset" : "dy", measured(seen.position.y)},
                  {"heading", precise(seen.heading)},
                  {"heading_is_relative", "true"}});
}

Clause follow(std::vector<Clause> points, std::string timing) {
    return {"follow", {{"timing", std::move(timing)}}, {{"polyline", {}, std::move(points), "path"}}};
}

/// Of the entity's origin, with one more for the frame after.
std::vector<Vertex> vertices_in(const ExportContext& context, const Actor& actor, const Stretch& stretch) {
    const Track* track = context.track(actor.id);
    Track part = track ? track->between(stretch.first, stretch.last) : Track();
    if (part.states.empty())
        part = {.first_frame = stretch.first, .states = {context.state_at(actor, stretch.first)}};
    if (stretch.first < part.first_frame) {
        ActorState before = part.states.front();
        before.position = before.pose() * Vec2{-before.speed * frame_seconds, 0};
        part.states.insert(part.states.begin(), before);
    }
    for (ActorState& state : part.states)
        state.position = state.pose() * Vec2{0, -context.centre_of(actor.id).y};
    return vertices_of(part, centre_ahead_in(context, actor));
}

/// Along the reference line and across the lane that the first is in. Nothing if they do not keep to that
/// road's direction, or if esmini would mirror them: it does so for all but right-hand traffic in its own
/// lanes.
std::optional<std::vector<Pose>> along_lane(const ExportContext& context, std::span<const Vertex> vertices) {
    constexpr double furthest_aside = 12, widest_angle = pi / 4, tolerance = 0.05;
    constexpr int rounds = 3, frames_past_end = 5;
    auto here = context.travel_of(vertices.front().pose);
    if (!here || context.roads->runs_along(here->place) != here->along ||
        here->along != (here->place.lane < 0))
        return std::nullopt;
    here->place.offset = 0;
    std::vector<Pose> poses;
    double ahead = 0;
    for (const Vertex& vertex : vertices) {
        Pose seen = inverse(context.pose_of(*here)) * vertex.pose;
        for (int round = 0; round < rounds && !here->is_at_end; ++round) {
            here = context.roads->travel(*here, seen.position.x, {});
            ahead += seen.position.x;
            seen = inverse(context.pose_of(*here)) * vertex.pose;
        }
        if (here->is_at_end && poses.size() > 1 && poses.size() + frames_past_end >= vertices.size()) break;
        if (here->is_at_end || std::abs(seen.position.x) > tolerance ||
            std::abs(seen.position.y) > furthest_aside || std::abs(wrap_angle(seen.heading)) > widest_angle)
            return std::nullopt;
        poses.push_back({{ahead, seen.position.y}, wrap_angle(seen.heading)});
    }
    return poses;
}

/// The indices of those that a polyline needs to pass near all of them in time.
std::set<std::size_t> needed_of(const std::vector<Pose>& poses, std::span<const Vertex> vertices,
                                bool needs_shape) {
    constexpr double metres = 0.004, radians = 0.002;
    std::vector<double> index, x, y, z, heading;
    for (std::size_t i = 0; i < poses.size(); ++i) {
        index.push_back(static_cast<double>(i));
        x.push_back(poses[i].position.x);
        y.push_back(poses[i].position.y);
        z.push_back(vertices[i].z);
        heading.push_back(i == 0 ? poses[i].heading
                                 : heading.back() + wrap_angle(poses[i].heading - heading.back()));
    }
    // The last step gives the speed with which the entity goes on.
    std::set<std::size_t> needed{poses.size() - 2};
    for (const auto& [values, tolerance] :
         {std::pair(&x, metres), {&y, metres}, {&z, metres}, {&heading, radians}})
        std::ranges::copy(bends_of(index, *values, tolerance), std::inserter(needed, needed.end()));
    // A player joins the points by straight lines, wherever the lane bends, and turns the shorter way.
    constexpr double longest_chord = 4, widest_turn = 1;
    for (std::size_t last = 0, i = 1; i < poses.size(); ++i) {
        if ((needs_shape && std::abs(x[i] - x[last]) > longest_chord) ||
            std::abs(heading[i] - heading[last]) > widest_turn)
            needed.insert(i);
        if (needed.contains(i)) last = i;
    }
    return needed;
}

/// The track's places at least a step apart, and then those beyond it along the lane.
std::vector<ActorState> way_beyond(const RoadMap& map, std::span<const ActorState> states, double metres) {
    constexpr double least_step = 1;
    std::vector<ActorState> way{states.front()};
    for (const ActorState& state : states) {
        if (distance(state.position, way.back().position) >= least_step) way.push_back(state);
    }
    std::ranges::copy(onward_from(map, way.back(), metres), std::back_inserter(way));
    return way;
}

/// A place in the middle of a lane on each side of each junction that the actor passes.
std::vector<Vertex> waypoints_of(const ExportContext& context, const Actor& actor) {
    constexpr double further = 100;
    const Track* track = context.track(actor.id);
    const RoadMap* map = context.map.get();
    std::vector<Vertex> waypoints, stretch;
    bool has_junction = false;
    const auto close_stretch = [&] {
        if (stretch.size() > 2) waypoints.push_back(stretch[stretch.size() / 2]);
        stretch.clear();
    };
    for (const ActorState& state :
         way_beyond(*map, track ? std::span(track->states) : std::span(&actor.start, 1), further)) {
        const auto place = map->lane_along(state, carriageway);
        if (place && map->lane(place->lane).in_junction) {
            has_junction = true;
            close_stretch();
        } else if (place && place->outside <= 0 && !map->past_edge(state)) {
            stretch.push_back({map->line(place->lane).pose_at(place->s), place->z});
        }
    }
    close_stretch();
    return has_junction ? waypoints : std::vector<Vertex>();
}

}  // namespace

Clause follow_track(const ExportContext& context, const Actor& actor, const Stretch& stretch) {
    const std::vector<Vertex> vertices = vertices_in(context, actor, stretch);
    const ActorState last = context.state_at(actor, stretch.last);
    const auto in_lane =
        stretch.is_fixed || !is_vehicle(actor.type) ? std::nullopt : along_lane(context, vertices);
    std::vector<Pose> poses = in_lane.value_or(std::vector<Pose>());
    for (std::size_t i = 0; !in_lane && i < vertices.size(); ++i)
        poses.push_back(stretch.is_fixed ? vertices[i].pose
                                         : inverse(vertices.front().pose) * vertices[i].pose);

    std::vector<Clause> points;
    const auto add = [&](const Pose& pose, const Vertex& vertex, double time) {
        points.push_back(stretch.is_fixed ? world_point({pose, vertex.z, vertex.pitch})
                                          : relative_point(actor, pose, in_lane.has_value(), stretch.scale));
        points.back().fields["time"] = measured(time);
    };
    for (const std::size_t i : needed_of(poses, vertices, in_lane.has_value()))
        add(poses[i], vertices[i], time_of(static_cast<int>(i)));
    // A player would take it along the nearest lane from there.
    if (!in_lane && last.speed != 0 && !context.follows_lane(actor, last))
        add(poses.back() * Pose{{last.speed * time_after, 0}}, vertices.back(),
            time_of(static_cast<int>(poses.size()) - 1) + time_after);
    return follow(std::move(points), "relative");
}

Clause follow_way(const ExportContext& context, const Actor& actor, const Stretch& stretch) {
    constexpr double least_step = 0.25;
    const std::vector<Vertex> vertices = vertices_in(context, actor, stretch);
    std::vector<Pose> poses;
    for (const Vertex& vertex : vertices) {
        const Pose seen = inverse(vertices.front().pose) * vertex.pose;
        if (poses.empty() || distance(seen.position, poses.back().position) >= least_step)
            poses.push_back(seen);
    }
    const ActorState last = context.state_at(actor, stretch.last);
    // A player takes it on along its lane, where it is in one.
    if (poses.size() == 1 || !context.follows_lane(actor, last))
        poses.push_back(poses.back() * Pose{{way_after, 0}});
    std::vector<Clause> points;
    for (const Pose& pose : poses) points.push_back(relative_point(actor, pose, false, "1"));
    return follow(std::move(points), "none");
}

Clause follow_straight_line(const Actor& actor) {
    Clause action = follow({relative_point(actor, {{-way_after, 0}}, false, "1"),
                            relative_point(actor, {{way_after, 0}}, false, "1")},
                           "none");
    action.fields["skip"] = measured(way_after);
    return action;
}

std::optional<Clause> route_of_track(const ExportContext& context, const Actor& actor) {
    const ActorState start = context.state_at(actor, 0);
    if (!is_vehicle(actor.type) || !context.follows_lane(actor, start)) return std::nullopt;
    const std::vector<Vertex> waypoints = waypoints_of(context, actor);
    if (waypoints.empty()) return std::nullopt;
    Clause first = place_of(context, actor, start);
    first.role = "point";
    std::vector<Clause> points{first};
    for (const Vertex& waypoint : waypoints) points.push_back(world_point(waypoint));
    return Clause{"route", {}, {{"waypoints", {}, std::move(points), "route"}}};
}

story::Route roads_passed_by(const ExportContext& context, const Actor& actor) {
    story::Route route;
    auto from = context.travel_of(context.state_at(actor, 0).pose());
    for (const Vertex& waypoint : waypoints_of(context, actor)) {
        const auto to = context.travel_of(waypoint.pose);
        if (from && to)
            std::ranges::copy(context.roads->route_between(*from, to->place), std::back_inserter(route));
        from = to;
    }
    return route;
}

}  // namespace nearmiss::openscenario
