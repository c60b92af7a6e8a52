#include "plugins/Events/Source/story/actions.h"

#include "plugins/Events/Source/story/clauses.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/recorded_path.h"
#include "runtime/story/roads.h"

namespace nearmiss::scene {
namespace {

/// So far outside a junction, no other road overlaps the way's own, in metres.
constexpr double clear_of_junction = 2;

ActorState state_on(const Way& way, double s) {
    const Pose pose = way.pose_at(s);
    return {pose.position, way.z_at(s), pose.heading};
}

/// Whether it goes through the junction along its way, and not along a lane of its own beside that.
bool takes_the_way(const Stage& stage, const Script& script) {
    if (stage.place.radius == 0 || !script.way->is_on_lanes || script.facing < 0 || !script.path.empty())
        return false;
    const Across& across = stage.across_of(*script.way);
    return std::abs(script.offset) <= across.half_width() || !across.is_driven(script.offset) ||
           !is_motor_vehicle(type_of(script.kind));
}

Clause action_of(const Stage& stage, const Script& script, const Step& step) {
    constexpr std::array paces{"rate", "time", "distance"};
    const std::pair<const std::string, std::string> pace{paces[static_cast<std::size_t>(step.pace)],
                                                         text_of(step.pace_value())};
    const double leftwards = script.facing * (step.to - step.from);
    switch (step.kind) {
        case Step::Kind::speed:
            return {"speed", {{"speed", text_of(step.to)}, pace}};
        case Step::Kind::spin:
            return {"spin", {{"angle", text_of(step.to)}, pace}};
        case Step::Kind::door:
            return {"door", {{"side", step.to > 0 ? "left" : "right"}, {"state", "open"}}};
        default:
            if (stage.across_of(*script.way).is_lane_change(step.from, step.to) && script.way->turns() == 0)
                return {"lane_change", {{"lanes", leftwards > 0 ? "1" : "-1"}, pace}};
            return {"lane_offset", {{"by", text_of(leftwards)}, pace}};
    }
}

Clause indicator_for(double leftwards, double seconds) {
    return {"lamp",
            {{"lamp", leftwards > 0 ? "left indicator" : "right indicator"},
             {"state", "on"},
             {"time", text_of(seconds)}}};
}

Clause path_of(const Script& script) {
    std::vector<story::RecordedPoint> points;
    for (const Pose& pose : script.path)
        points.push_back({.position = pose.position, .heading = pose.heading});
    return {
        .kind = "follow",
        .fields = {{"turns_evenly", "true"}},
        .parts = {
            {.kind = "recorded", .fields = {{"points", story::field_of_points(points)}}, .role = "path"}}};
}

/// Wheels move sideways only as they move on, so a slow vehicle takes longer than it is told to.
bool may_take_longer(const Script& script, const Step& step) {
    const double slowest =
        std::min(std::abs(script.speed_at(step.start)), std::abs(script.speed_at(step.end)));
    return step.kind == Step::Kind::offset &&
           slowest < pi * std::abs(step.to - step.from) / (step.end - step.start);
}

Clause body_of(const Script& script) {
    Clause body{"body", {{"cornering", text_of(cornering_for(script.grip))}}};
    // A request may ask for a little more than 1 g.
    for (const Step& step : script.steps) {
        const double rate = std::abs(step.to - step.from) / (step.end - step.start);
        if (step.kind == Step::Kind::speed && rate > traction_for(1))
            body.fields[step.to > step.from ? "max_acceleration" : "max_braking"] = text_of(std::ceil(rate));
    }
    return body;
}

}  // namespace

Clause place_of(const Stage& stage, const Script& script, const ActorState& state, std::string role) {
    const Way& way = *script.way;
    const double s = way.station_of(state.position);
    const Vec2 aside = inverse(way.pose_at(s)) * state.position;
    // A cycle lane or a parking lane ends at the junction.
    const bool needs_lane = (s > way.s_in - clear_of_junction && s < way.s_out + clear_of_junction) ||
                            (s < way.s_out && std::abs(aside.y) > stage.across_of(way).half_width() / 2);
    if (!takes_the_way(stage, script) || !needs_lane) return world_place(state, std::move(role));

    const story::Roads& roads = *stage.road.roads;
    const auto located = [&](double station, const story::Route& route) {
        const Pose pose = way.pose_at(station);
        const story::RoadPlace place =
            roads.locate(pose, route, way.z_at(station)).value_or(story::RoadPlace());
        return story::Roads::Travel{place, std::cos(roads.pose_of(place).heading - pose.heading) > 0};
    };
    const story::Roads::Travel here =
        located(s, roads.route_between(located(way.s_in - clear_of_junction, {}),
                                       located(way.s_out + clear_of_junction, {}).place));
    return {.kind = "lane",
            .fields = {{"road", roads.network().roads[here.place.road].id},
                       {"lane", std::to_string(here.place.lane)},
                       {"s", text_of(here.place.s)},
                       {"offset", text_of(here.place.offset + (here.along ? 1 : -1) * aside.y)}},
            .role = std::move(role)};
}

Actor actor_of(const Stage& stage, const Player& player, std::string id) {
    // A tree or a pole does not give way, in kg.
    constexpr double rooted = 1e6;
    Actor actor{std::move(id), type_of(player.kind), player.size, 0, player.start()};
    if (player.kind == Kind::object && stage.request.parts[player.part].is_at(Where::roadside))
        actor.mass = rooted;
    return actor;
}

Event start_of(const Stage& stage, const Script& script, const std::string& id) {
    const bool moves = script.speed != 0 || script.final_speed() != 0 || script.first(Step::Kind::speed);
    Event event{.actors = {id}};
    event.actions.push_back(
        {.kind = "appear",
         .parts = {moves ? place_of(stage, script, script.start()) : world_place(script.start())}});
    if (moves || type_of(script.kind) != ActorType::object)
        event.actions.push_back({"speed", {{"speed", text_of(script.speed)}}});
    if (script.indicator != 0) event.actions.push_back(indicator_for(script.indicator, stage.seconds()));
    if (!moves) return event;
    if (!script.path.empty())
        event.actions.push_back(path_of(script));
    else if (!script.way->is_on_lanes)
        event.actions.push_back({"go_straight"});
    if (is_vehicle(type_of(script.kind)) || body_of(script).fields.size() > 1)
        event.actions.push_back(body_of(script));
    if (const double out = script.way->s_out + clear_of_junction;
        takes_the_way(stage, script) && script.s < out - clear_of_junction)
        event.actions.push_back({.kind = "route", .parts = {world_place(state_on(*script.way, out))}});
    return event;
}

std::vector<std::span<const Step>> steps_by_event(const Script& script) {
    std::vector<std::span<const Step>> groups;
    for (const Step& step : script.steps) {
        if (!groups.empty() && groups.back().back().name == step.name &&
            groups.back().back().start == step.start)
            groups.back() = {groups.back().data(), groups.back().size() + 1};
        else
            groups.emplace_back(&step, 1);
    }
    return groups;
}

std::vector<Event> events_of(const Stage& stage, const Script& script, const std::string& id) {
    Story story{.criteria = {}};
    double began = 0, ended = 0;
    for (const std::span<const Step> steps : steps_by_event(script)) {
        const double start = steps.front().start;
        Event event{story::free_event_name(story, id + " " + steps.front().name), {id}};
        event.is_optional = steps.front().is_optional;
        event.trigger = {{story.events.empty() ? time_reaches(text_of(start))
                          : start >= ended     ? has_ended(story.events.back(), start - ended)
                                               : has_begun(story.events.back(), start - began)}};
        began = start;
        // Even an action that takes no time ends only in the next frame.
        ended = next_frame(start + frame_seconds);
        for (const Step& step : steps) {
            event.actions.push_back(action_of(stage, script, step));
            if (step.indicates && is_motor_vehicle(type_of(script.kind)))
                event.actions.push_back(
                    indicator_for(script.facing * (step.to - step.from), step.end - step.start));
            ended = may_take_longer(script, step) ? HUGE_VAL : std::max(ended, next_frame(step.end));
        }
        story.events.push_back(std::move(event));
    }
    return std::move(story.events);
}

}  // namespace nearmiss::scene
