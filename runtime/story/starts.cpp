#include "runtime/story/starts.h"

#include "runtime/core/phrase.h"
#include "runtime/scenario/request/request_parameters.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/recorded_path.h"
#include "runtime/scenario/story/validate.h"
#include "runtime/story/player.h"
#include "runtime/story/positions.h"

namespace nearmiss::story {
namespace {

constexpr double unnoticed = 1e-6;

/// The world in frame 0, and the player that its terms belong to.
Player first_frame_of(const Scenario& scenario, Story story) {
    std::vector<ActorState> states;
    std::vector<std::uint8_t> present;
    for (const Actor& actor : scenario.actors) {
        states.push_back(actor.start);
        present.push_back(actor.first_frame == 0);
    }
    return {
        std::make_shared<const Story>(std::move(story)),
        {roads_of(scenario.road), scenario.actors, scenario.signals, grip_of(scenario.conditions.surface)},
        {states, present, {}}};
}

/// Without the events that cannot bear on it, and whose directions may be long.
Story opening_of(const Story& story) {
    Story opening{story.parameters, story.variables, story.initial};
    const auto is_ideal = [](const Clause& action) {
        return action.kind == "body" && field_of(action, Category::action, "model") == "openscenario";
    };
    // In an opened file, an event at time 0 may be what places an actor.
    if (std::ranges::any_of(story.initial, [&](const Event& event) {
            return std::ranges::any_of(event.actions, is_ideal);
        })) {
        opening.events = story.events;
        opening.groups = story.groups;
    }
    return opening;
}

bool has_start(const Entity& entity) {
    return entity.is_present || entity.is_awaited;
}

/// The actor's own initial action of that kind, if it has one. An event that it shares with others is split.
Clause* initial_action(Story& story, const std::string& id, std::initializer_list<std::string_view> kinds,
                       const Values& values) {
    const auto is_own = [&](const std::string& each) {
        return each == id || (each.starts_with('$') && resolved(each, values) == id);
    };
    for (std::size_t index = story.initial.size(); index-- > 0;) {
        Event& event = story.initial[index];
        const auto found = std::ranges::find_if(
            event.actions.rbegin(), event.actions.rend(),
            [&](const Clause& action) { return std::ranges::count(kinds, action.kind) > 0; });
        if (found == event.actions.rend() || std::ranges::none_of(event.actors, is_own)) continue;
        if (event.actors.size() == 1) return &*found;
        Event own = event;
        own.actors = {id};
        std::erase_if(event.actors, is_own);
        story.initial.push_back(std::move(own));
        return initial_action(story, id, kinds, values);
    }
    return nullptr;
}

void set_number(Clause& clause, const char* field, double value) {
    clause.fields[field] = text_of(value);
}

/// Moves a place in the world as the actor was moved.
void move_place(Clause& place, const Pose& change, const Values& values) {
    const auto number = [&](const char* field) {
        return number_in(resolved(field_of(place, Category::place, field), values)).value_or(0);
    };
    const Pose moved = change * Pose{{number("x"), number("y")}, number("heading")};
    set_number(place, "x", moved.position.x);
    set_number(place, "y", moved.position.y);
    if (place.fields.contains("heading")) set_number(place, "heading", wrap_angle(moved.heading));
    place.fields.erase("z");
}

void move_recorded(Clause& path, const Pose& change) {
    // A tenth of a millimetre, as in an exported replay.
    const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
    std::vector<RecordedPoint> points = points_of(path);
    for (RecordedPoint& point : points) {
        const Pose moved = change * Pose{point.position, point.heading.value_or(0)};
        point.position = {rounded(moved.position.x), rounded(moved.position.y)};
        if (point.heading && change.heading != 0) point.heading = wrap_angle(moved.heading);
        point.z.reset();
    }
    path.fields["points"] = field_of_points(points);
}

/// The path that it follows from the start goes with it, or it would jump back.
void move_paths(Story& story, const std::string& id, const Pose& change, const Values& values) {
    for (auto* events : {&story.initial, &story.events}) {
        for (Event& event : *events) {
            if (event.actors != std::vector{id}) continue;
            for (Clause& action : event.actions) {
                if (action.kind != "follow") continue;
                for_each_clause(action, Category::action, [&](Clause& each, const KindInfo& kind) {
                    if (kind.category == Category::place && each.kind == "world")
                        move_place(each, change, values);
                    if (each.kind == "recorded") move_recorded(each, change);
                });
            }
        }
    }
}

void set_pose(Clause& place, const ActorState& start, Vec2 centre) {
    const Pose reference = start.pose() * Pose{-1 * centre};
    set_number(place, "x", reference.position.x);
    set_number(place, "y", reference.position.y);
    set_number(place, "heading", reference.heading);
    set_number(place, "z", start.z);
}

/// Writes down where those start by whom others are placed. Otherwise, once one of them was moved, it would
/// look as if the user had moved the others.
void place_anchors(Scenario& scenario, const Player& player) {
    std::vector<int> anchors;
    std::set<int> placed;
    for (const InitialAction& each : player.script().initial) {
        const Term* place = each.action.is("appear") ? each.action.find("place") : nullptr;
        if (place) place->list_actors(anchors);
        if (place || each.action.is("follow")) placed.insert(each.actor);
    }
    for (const int anchor : anchors) {
        const Entity& entity = player.world().entities[anchor];
        if (entity.body.is_ideal || !placed.insert(anchor).second) continue;
        Clause place{.kind = "world", .role = "place"};
        set_pose(place, scenario.actors[anchor].start, entity.body.centre);
        scenario.story.initial.push_back({.actors = {entity.id}, .actions = {{"appear", {}, {place}}}});
    }
}

void adopt_pose(Story& story, const Actor& actor, const Entity& entity, const Values& values) {
    const Pose change = actor.start.pose() * inverse(entity.box().centre);
    if (entity.on_path.first) move_paths(story, actor.id, change, values);
    Clause* appear = initial_action(story, actor.id, {"appear"}, values);
    if (!appear) return;
    const auto old = std::ranges::find(appear->parts, "place", &Clause::role);
    // A start that depends on a parameter still does.
    if (old != appear->parts.end() && old->kind == "world" && old->fields.contains("ahead") &&
        old->fields["ahead"].starts_with('$')) {
        const std::string& ahead = old->fields["ahead"];
        const std::string since =
            substituted(fmt::format("${{$ahead - ({})}}", resolved(ahead, values)), "ahead", ahead);
        old->fields = {{"ahead", since}};
    } else {
        appear->parts = {{.kind = "world", .role = "place"}};
    }
    set_pose(appear->parts.front(), actor.start, entity.body.centre);
}

/// Where an actor of an opened file that is absent at first is put by the first event that adds it.
struct Entrance {
    Clause* place = nullptr;
    Pose box;
    double z = 0;
};

std::optional<Entrance> entrance_of(Story& story, const Player& player, int actor) {
    const Entity& entity = player.world().entities[actor];
    if (has_start(entity) || !entity.body.is_ideal) return std::nullopt;
    for (Event& event : story.events) {
        for (Clause& action : event.actions) {
            const auto named = action.fields.find("actor");
            const bool is_own = named != action.fields.end() ? named->second == entity.id
                                                             : event.actors == std::vector{entity.id};
            if (action.kind != "appear" || action.parts.empty() || !is_own) continue;
            // Any other place depends on the moment.
            Clause& place = action.parts.front();
            if (place.kind != "world" && place.kind != "lane" && place.kind != "road") return std::nullopt;
            try {
                World world{.roads = player.world().roads};
                const Spot spot =
                    spot_of(Term(place, Category::place, player.script().values, {}, ""), world);
                return Entrance{&place, spot.pose * Pose{entity.body.centre}, spot.z};
            } catch (const Error&) {
                return std::nullopt;
            }
        }
    }
    return std::nullopt;
}

bool is_at(const ActorState& state, const Pose& pose) {
    return distance(state.position, pose.position) + std::abs(wrap_angle(state.heading - pose.heading)) <=
           unnoticed;
}

/// A parameter that is the number stays, and takes the new value.
void adopt_number(Story& story, Clause& clause, const char* field, double value) {
    const std::string& text = clause.fields[field];
    const auto parameter = std::ranges::find_if(
        story.parameters, [&](const Parameter& each) { return text == "$" + each.name; });
    if (parameter == story.parameters.end() || !number_in(parameter->value))
        return set_number(clause, field, value);
    constexpr double digits = 1e9;
    parameter->value = text_of(std::round(value * unit_named(parameter->unit).per_si * digits) / digits);
}

void adopt_speed(Story& story, const Actor& actor, const Values& values) {
    Clause* action = initial_action(story, actor.id, {"speed", "start_speed"}, values);
    const auto is_gradual = [](const Clause& speed) {
        return field_of(speed, Category::action, "shape") != "step" &&
               (speed.fields.contains("rate") || speed.fields.contains("time") ||
                speed.fields.contains("distance"));
    };
    // Without a step to another speed, it starts with its own.
    if (!action || is_gradual(*action)) return;
    action->fields.erase("other");
    action->fields.erase("factor");
    adopt_number(story, *action, "speed", actor.start.speed);
}

void adopt_size(Story& story, const Actor& actor, const Entity& entity, const Values& values) {
    Clause* body = initial_action(story, actor.id, {"body"}, values);
    if (!body) return;
    for (const auto& [field, side] :
         {std::pair("length", &Size::length), {"width", &Size::width}, {"height", &Size::height}}) {
        if (std::abs(actor.size.*side - entity.body.size.*side) > unnoticed)
            adopt_number(story, *body, field, actor.size.*side);
    }
}

}  // namespace

void update_starts(Scenario& scenario) {
    if (scenario.story.initial.empty()) return;
    const Player player = first_frame_of(scenario, opening_of(scenario.story));
    for (const int index : player.actors()) {
        const Entity& entity = player.world().entities[index];
        Actor& actor = scenario.actors[index];
        actor.size = entity.body.size;
        if (entity.tow >= 0) actor.towed_by = player.world().entities[entity.tow].id;
        if (const auto entrance = entrance_of(scenario.story, player, index);
            entrance && !is_at(actor.start, entrance->box))
            actor.start = {entrance->box.position, entrance->z, wrap_angle(entrance->box.heading),
                           actor.start.speed};
        if (!has_start(entity)) continue;
        // What has not changed stays the same to the last digit.
        const ActorState state = player.world().state_of(entity);
        if (!is_at(actor.start, state.pose()))
            actor.start = {state.position, state.z, state.heading, actor.start.speed};
        if (std::abs(state.speed - actor.start.speed) > unnoticed) actor.start.speed = state.speed;
    }
    place_anchors(scenario, player);
}

void adopt_edited_starts(Scenario& scenario) {
    if (scenario.story.initial.empty()) return;
    const Player player = first_frame_of(scenario, opening_of(scenario.story));
    const Values& values = player.script().values;
    bool is_edited = false;
    for (const int index : player.actors()) {
        const Entity& entity = player.world().entities[index];
        const Actor& actor = scenario.actors[index];
        const ActorState state = player.world().state_of(entity);
        const bool is_resized = actor.size != entity.body.size;
        const bool is_moved = has_start(entity) && entity.tow < 0 && !is_at(actor.start, state.pose());
        const bool has_other_speed =
            has_start(entity) && entity.tow < 0 && std::abs(state.speed - actor.start.speed) > unnoticed;
        if (const auto entrance = entrance_of(scenario.story, player, index);
            entrance && !is_at(actor.start, entrance->box)) {
            move_paths(scenario.story, actor.id, actor.start.pose() * inverse(entrance->box), values);
            *entrance->place = {.kind = "world", .role = "place"};
            set_pose(*entrance->place, actor.start, entity.body.centre);
        }
        if (is_resized) adopt_size(scenario.story, actor, entity, values);
        if (is_moved) adopt_pose(scenario.story, actor, entity, values);
        if (has_other_speed) adopt_speed(scenario.story, actor, values);
        is_edited |= is_resized || is_moved || has_other_speed || (entity.tow >= 0 && state != actor.start);
    }
    if (is_edited) update_starts(scenario);
}

void edit_story(Scenario& scenario, const std::function<void(Story&)>& edit) {
    const Story story = scenario.story;
    const std::vector<Actor> actors = scenario.actors;
    try {
        adopt_edited_starts(scenario);
        const Story adopted{.parameters = scenario.story.parameters};
        edit(scenario.story);
        validate(scenario.story, scenario.actors);
        update_starts(scenario);
        nearmiss::validate(Scenario{.actors = scenario.actors, .story = {.criteria = {}}});
        update_request(scenario, adopted);
    } catch (...) {
        scenario.story = story;
        scenario.actors = actors;
        throw;
    }
}

void set_parameter(Scenario& scenario, std::string_view name, const std::string& value) {
    const Parameter& parameter = parameter_named(scenario.story, name);
    if (number_of(parameter, values_of(scenario.story)) && !number_in(value) && !value.starts_with('$'))
        throw Error("the parameter {} is a number, and \"{}\" is none", name, value);
    edit_story(scenario,
               [&, own = std::string(name)](Story& story) { parameter_named(story, own).value = value; });
}

Pose pose_of_place(const Scenario& scenario, const Clause& place, std::optional<int> frame) {
    const Player player = first_frame_of(scenario, opening_of(scenario.story));
    World world = player.world();
    ActorIndices indices;
    for (int index = 0; const Actor& actor : scenario.actors) indices.emplace(actor.id, index++);
    if (frame && !scenario.rollouts.empty()) {
        for (const Track& track : scenario.rollouts.back().tracks) {
            if (const ActorState* state = track.at(*frame))
                world.entities[indices.at(track.actor)].take_state(*state);
        }
    }
    return spot_of(Term(place, Category::place, player.script().values, indices, phrase("the place")), world)
        .pose;
}

}  // namespace nearmiss::story
