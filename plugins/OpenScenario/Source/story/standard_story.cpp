#include "plugins/OpenScenario/Source/story/standard_story.h"

#include <ranges>
#include <utility>

#include "plugins/OpenScenario/Source/story/actor_script.h"
#include "plugins/OpenScenario/Source/story/standard_actions.h"
#include "plugins/OpenScenario/Source/story/standard_conditions.h"
#include "plugins/OpenScenario/Source/story/standard_places.h"
#include "plugins/OpenScenario/Source/story/terms.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/editing.h"

namespace nearmiss::openscenario {
namespace {

using story::Category;
using Scripts = std::map<std::string, ActorScript>;

/// As in a rollout: events are waited for this long, and what the last one causes is watched for this long.
constexpr double seconds_of_waiting = 60;
constexpr double seconds_after_event = 2;

bool is_global(const Clause& action) {
    return story::kind_of(action, Category::action).is_global || action.fields.contains("actor");
}

Scripts scripts_of(ExportContext& context) {
    const Story& story = context.scenario.story;
    std::map<std::string, std::vector<Clause>> initial;
    for (const Event& event : story.initial) {
        for (Clause action : event.actions) {
            if (const auto named = action.fields.extract("actor")) {
                initial[named.mapped()].push_back(action);
            } else if (!is_global(action)) {
                for (const std::string& id : event.actors) initial[id].push_back(action);
            }
        }
    }
    std::map<std::string, std::vector<std::size_t>> events;
    for (std::size_t index = 0; index < story.events.size(); ++index) {
        for (const std::string& id : story.events[index].actors) events[id].push_back(index);
    }
    Scripts scripts;
    for (const Actor& actor : context.scenario.actors)
        scripts.emplace(actor.id, script_of(context, actor, std::move(initial[actor.id]), events[actor.id]));
    return scripts;
}

/// Of an event without actors.
std::vector<Clause> global_actions(ExportContext& context, const std::vector<Clause>& actions) {
    const Actor nobody;
    std::vector<Clause> rewritten;
    for (const Clause& action : actions) {
        if (is_global(action))
            std::ranges::move(ActionRewriter(context, nobody).rewritten(action, 0),
                              std::back_inserter(rewritten));
    }
    return rewritten;
}

/// Whether the element of the action holds the name of its entity, so that several cannot share it.
bool names_own_entity(const Clause& action) {
    if (action.kind == "lane_change")
        return !action.fields.contains("lane") && !action.fields.contains("other");
    return action.fields.contains("by") ||
           ((action.kind == "appear" || action.kind == "leave") && !is_global(action));
}

/// The event, and a copy for each further actor if their actions differ.
std::vector<Event> events_for(ExportContext& context, const Scripts& scripts, std::size_t index,
                              Ending& ending) {
    const Event& event = context.scenario.story.events[index];
    std::vector<Event> events{event};
    if (event.actors.empty()) {
        if (!event.adds_triggering_actors) events.front().actions = global_actions(context, event.actions);
        return events;
    }
    const auto actions_of = [&](const std::string& id) -> const auto& {
        return scripts.at(id).actions.at(index);
    };
    const std::vector<Clause>& first = events.front().actions = actions_of(event.actors.front());
    if (std::ranges::none_of(first, names_own_entity) &&
        std::ranges::all_of(event.actors, [&](const std::string& id) { return actions_of(id) == first; }))
        return events;
    events.front().actors.resize(1);
    for (const std::string& id : std::span(event.actors).subspan(1)) {
        Event copy =
            context.added_event(fmt::format("{}: {}", event.name, id), {id}, event.trigger, actions_of(id));
        std::erase_if(copy.actions, is_global);
        copy.group = event.group;
        copy.repeats = event.repeats;
        ending.siblings.push_back(copy.name);
        events.push_back(std::move(copy));
    }
    return events;
}

void find_ending(const ExportContext& context, const Scripts& scripts, std::size_t index, Ending& ending) {
    const Event& event = context.scenario.story.events[index];
    if (std::ranges::any_of(event.actors,
                            [&](const std::string& id) { return scripts.at(id).replaced.contains(index); })) {
        const EventRecord* record = context.record(event.name);
        ending = {.is_own = false, .is_never = record && !record->end};
        ending.seconds = {
            measured(record && record->end ? time_of(*record->end - record->starts.back()) : 0)};
        return;
    }
    for (const Clause& action : event.actions) {
        if (action.kind == "lamp" && action.fields.contains("time") &&
            context.text(action, Category::action, "state") == "on")
            ending.seconds.push_back(action.fields.at("time"));
    }
}

/// An event waits for those of its actors that come later, and a synchronisation for velocities.
void wait_for_actors(const ExportContext& context, Event& event) {
    const bool synchronises = std::ranges::count(event.actions, "synchronise", &Clause::kind) > 0;
    int frame = 0;
    for (const std::string& id : event.actors) {
        if (!context.is_ideal(id))
            frame = std::max({frame, context.actor(id).first_frame, synchronises ? 1 : 0});
    }
    if (frame <= fixed_frame_of(event).value_or(0)) return;
    const Trigger due{{context.actor(event.actors.front()).first_frame == 0 && frame == 1
                           ? after_first_frame()
                           : time_reaches(frame)}};
    event.trigger = fixed_frame_of(event) ? due : both(event.trigger, due);
}

/// Places move with an entity's origin, lights have other ids, and some events end at other times.
bool means_the_same_in_file(const Trigger& trigger, const Endings& endings) {
    return std::ranges::none_of(trigger | std::views::join, [&](const Clause& condition) {
        const bool has_moved = condition.kind == "event" && endings.contains(condition.fields.at("event")) &&
                               story::field_of(condition, Category::condition, "state") != "has begun";
        return !condition.parts.empty() || condition.kind == "light" || condition.origin != FileOrigin() ||
               has_moved;
    });
}

/// Returns the events' endings.
Endings add_events(ExportContext& context, Scripts& scripts, Story& story) {
    Endings endings;
    for (std::size_t index = 0; index < context.scenario.story.events.size(); ++index) {
        Ending ending;
        for (Event& event : events_for(context, scripts, index, ending)) {
            wait_for_actors(context, event);
            if (event.actions.empty()) event.actions = {no_effect()};
            story.events.push_back(std::move(event));
        }
        find_ending(context, scripts, index, ending);
        if (!ending.seconds.empty() || !ending.siblings.empty())
            endings.emplace(context.scenario.story.events[index].name, std::move(ending));
    }
    for (Event& event : story.events) {
        Trigger given = std::exchange(event.trigger, standard_trigger(context, event.trigger, endings));
        if (given != event.trigger && means_the_same_in_file(given, endings))
            context.given_triggers.emplace(event.name, std::move(given));
    }
    for (const Actor& actor : context.scenario.actors)
        std::ranges::move(scripts.at(actor.id).added, std::back_inserter(story.events));
    return endings;
}

Clause set_light(const std::string& id, Light light) {
    return {"set_light", {{"light", id}, {"state", std::string(name_of(light))}}};
}

/// The lights that the story does not switch keep to their programs.
void add_lights(ExportContext& context, Story& story, int frame_count) {
    std::set<std::string> switched;
    story::for_each_clause(context.scenario.story, [&](const Clause& clause, const story::KindInfo& kind) {
        if (clause.kind == "set_light") switched.insert(context.text(clause, kind.category, "light"));
    });
    std::map<int, std::vector<Clause>> changes;
    for (const SignalProgram& program : context.scenario.signals) {
        if (!context.has_light(program.signal)) continue;
        for (int frame = 0; frame < (switched.contains(program.signal) ? 1 : frame_count); ++frame) {
            if (frame == 0 || program.light_at(frame) != program.light_at(frame - 1))
                changes[frame].push_back(set_light(program.signal, program.light_at(frame)));
        }
    }
    for (auto& [frame, actions] : changes) {
        if (frame == 0) {
            story.initial.insert(story.initial.begin(), {.actions = std::move(actions)});
        } else {
            story.events.push_back(context.added_event(fmt::format("lights at {} s", time_of(frame)), {},
                                                       {{time_reaches(frame - 1)}}, std::move(actions)));
        }
    }
}

/// Without a stop trigger, a test lasts as long as the rollout, and then until its events are over.
std::vector<Clause> when_over(const ExportContext& context) {
    std::vector<Clause> conditions{time_reaches(std::max(context.rollout.frame_count - 1, 1))};
    for (const Event& event : context.scenario.story.events) {
        if (event.is_optional || event.repeats != "1") continue;
        const EventRecord* record = context.record(event.name);
        const bool is_track = std::ranges::any_of(
            event.actions, [&](const Clause& action) { return needs_track(context, action); });
        conditions.push_back(
            event_state(event.name, record && record->is_endless && !is_track ? "is running" : "has ended",
                        measured(is_track ? 0 : seconds_after_event)));
    }
    return conditions;
}

/// A test whose events never happen still has to end.
void add_stop(const ExportContext& context, Story& story, int last_frame) {
    if (story.stop.empty()) story.stop = {when_over(context)};
    const auto is_by_clock = [](const std::vector<Clause>& group) {
        return std::ranges::all_of(group, [](const Clause& condition) { return condition.kind == "time"; });
    };
    if (std::ranges::none_of(story.stop, is_by_clock)) story.stop.push_back({time_reaches(last_frame)});
}

/// The schema wants an action in each event, and esmini never ends one that it does not know.
void replace_empty_actions(Story& story) {
    const std::string name = story::free_parameter_name(story, "no_action");
    bool is_used = false;
    for (Event& event : story.events) {
        if (event.actions != std::vector{no_effect()}) continue;
        event.actions = {{"set_variable", {{"variable", name}, {"value", "0"}}}};
        is_used = true;
    }
    if (is_used) story.variables.push_back({name, "0"});
}

void add_ego_parameters(Story& story) {
    const auto declare = [&](std::string_view name, const std::string& value, const char* unit) {
        const bool is_free = std::ranges::count(story.parameters, name, &Parameter::name) == 0 &&
                             std::ranges::count(story.variables, name, &Parameter::name) == 0;
        if (is_free) story.parameters.push_back({std::string(name), value, unit});
        return is_free;
    };
    std::vector<Clause>& actions =
        std::ranges::find(story.initial, std::vector{std::string(ego_id)}, &Event::actors)->actions;
    const auto speed = std::ranges::find(actions.rbegin(), actions.rend(), "speed", &Clause::kind);
    if (speed != actions.rend() && !speed->fields.contains("other") &&
        story::number_in(speed->fields["speed"]) && declare("ego_speed", speed->fields["speed"], "m/s"))
        speed->fields["speed"] = "$ego_speed";
    declare(ego_controller_parameter, "DefaultController", "");
}

void make_expressions_portable(ExportContext& context, Story& story) {
    const auto rewrite = [&](std::string& field, double per_si) {
        if (auto portable = portable_expression(field); portable || context.minor >= 3) {
            field = portable.value_or(field);
            return;
        }
        context.lose(fmt::format(
            phrase("{} is written as its present value, since its function needs OpenSCENARIO 1.3"), field));
        field = story::text_of(context.number(field) * per_si);
    };
    for (Parameter& parameter : story.parameters)
        rewrite(parameter.value, story::unit_named(parameter.unit).per_si);
    story::for_each_clause(story, [&](Clause& clause, const story::KindInfo& kind) {
        if (kind.category == Category::criterion) return;
        for (auto& [name, field] : clause.fields) rewrite(field, 1);
    });
}

}  // namespace

Story standard_story(ExportContext& context) {
    const Story& given = context.scenario.story;
    context.origin_behind = origins_of(context);
    Scripts scripts = scripts_of(context);

    Story story{.parameters = given.parameters,
                .variables = given.variables,
                .groups = given.groups,
                .criteria = given.criteria};
    for (const Event& event : given.initial) {
        std::vector<Clause> actions = event.actions;
        std::erase_if(actions, [](const Clause& action) { return action.fields.contains("actor"); });
        actions = global_actions(context, actions);
        if (!actions.empty()) story.initial.push_back({.actions = std::move(actions)});
    }
    for (const Actor& actor : context.scenario.actors)
        story.initial.push_back({.actors = {actor.id}, .actions = std::move(scripts.at(actor.id).initial)});
    const Endings endings = add_events(context, scripts, story);
    for (EventGroup& group : story.groups) {
        group.trigger = standard_trigger(context, group.trigger, endings);
        group.stop = standard_trigger(context, group.stop, endings);
    }
    story.stop = standard_trigger(context, given.stop, endings);

    // A slower ego needs longer.
    const int played = context.rollout.frame_count - 1,
              limit = played + std::max(played, frame_nearest(seconds_of_waiting));
    add_lights(context, story, limit);
    if (context.is_test) {
        add_stop(context, story, limit);
        replace_empty_actions(story);
        add_ego_parameters(story);
    }
    make_expressions_portable(context, story);
    return story;
}

}  // namespace nearmiss::openscenario
