#include "plugins/OpenScenario/Source/as_opened/follow_parameters.h"

#include "plugins/OpenScenario/Source/as_opened/renames.h"
#include "plugins/OpenScenario/Source/read/files.h"
#include "plugins/OpenScenario/Source/read/read.h"
#include "runtime/scenario/keeping.h"
#include "runtime/scenario/story/editing.h"

// A three-way merge. `own` is the scenario's, and `before` and `after` are what the file says.

namespace nearmiss::openscenario {
namespace {

template <class Value>
void follow(Value& own, const Value& before, const Value& after) {
    if (own == before) own = after;
}

void merge(Clause& own, const Clause& before, const Clause& after);
void merge(Event& own, const Event& before, const Event& after);
void merge(EventGroup& own, const EventGroup& before, const EventGroup& after);

void merge(Parameter& own, const Parameter& before, const Parameter& after) {
    follow(own.value, before.value, after.value);
}

template <class Item>
void merge(std::vector<Item>& own, const std::vector<Item>& before, const std::vector<Item>& after) {
    if (before == after) return;
    if (own == before) {
        own = after;
        return;
    }
    std::erase_if(own, [&](const Item& item) {
        const Item* old = counterpart(before, item.origin);
        if (!old || counterpart(after, item.origin)) return false;
        if (item != *old)
            throw Error("it picks something else in place of {}, which you have edited; undo that edit first",
                        item.origin.place);
        return true;
    });
    for (std::size_t index = 0; index < after.size(); ++index) {
        const Item& now = after[index];
        const Item* old = counterpart(before, now.origin);
        if (Item* item = counterpart(own, now.origin); item && old) merge(*item, *old, now);
        if (!old && !now.origin.key.empty()) own.insert(own.begin() + std::min(index, own.size()), now);
    }
}

void merge(Clause& own, const Clause& before, const Clause& after) {
    if (own == before) own = after;
    if (own.kind != before.kind || before.kind != after.kind) return;
    for (const auto& [name, text] : before.fields) {
        const auto field = own.fields.find(name);
        const auto now = after.fields.find(name);
        if (field == own.fields.end() || field->second != text) continue;
        if (now == after.fields.end()) {
            own.fields.erase(field);
        } else {
            field->second = now->second;
        }
    }
    for (const auto& [name, text] : after.fields) {
        if (!before.fields.contains(name)) own.fields.emplace(name, text);
    }
    merge(own.parts, before.parts, after.parts);
}

/// A parameter changes no trigger's shape, but the user may have.
void merge_trigger(Trigger& own, const Trigger& before, const Trigger& after) {
    for (std::vector<Clause>& conditions : own) {
        for (Clause& condition : conditions) {
            for (std::size_t group = 0; group < std::min(before.size(), after.size()); ++group) {
                const Clause *old = counterpart(before[group], condition.origin),
                             *now = counterpart(after[group], condition.origin);
                if (old && now) merge(condition, *old, *now);
            }
        }
    }
}

void merge(Event& own, const Event& before, const Event& after) {
    follow(own.name, before.name, after.name);
    follow(own.group, before.group, after.group);
    follow(own.actors, before.actors, after.actors);
    follow(own.priority, before.priority, after.priority);
    follow(own.repeats, before.repeats, after.repeats);
    follow(own.is_optional, before.is_optional, after.is_optional);
    follow(own.adds_triggering_actors, before.adds_triggering_actors, after.adds_triggering_actors);
    merge_trigger(own.trigger, before.trigger, after.trigger);
    merge(own.actions, before.actions, after.actions);
}

void merge(EventGroup& own, const EventGroup& before, const EventGroup& after) {
    follow(own.name, before.name, after.name);
    follow(own.group, before.group, after.group);
    follow(own.repeats, before.repeats, after.repeats);
    merge_trigger(own.trigger, before.trigger, after.trigger);
    merge_trigger(own.stop, before.stop, after.stop);
}

/// An entity's name may be a parameter, and a catalog's vehicle may bring a trailer or leave one behind.
void follow_entities(Scenario& scenario, const Story& before, Scenario& after) {
    const auto own = actors_by_key(scenario.story), old = actors_by_key(before),
               now = actors_by_key(after.story);
    for (const auto& [key, id] : now) {
        if (old.contains(key) && own.contains(key) && own.at(key) == old.at(key) && id != old.at(key))
            rename_actor(scenario, old.at(key), id);
    }
    Story known{.initial = scenario.story.initial};
    for (const Event& event : after.story.initial) {
        if (!now.contains(event.origin.key) || old.contains(event.origin.key)) continue;
        known.initial.push_back(event);
        scenario.actors.push_back(after.actor(event.actors.front()));
    }
    adopt_actor_ids(after, known);
}

void merge_actors(Scenario& scenario, const Scenario& before, const Scenario& after) {
    const auto find = [](const Scenario& holder, const std::string& id) {
        const auto found = std::ranges::find(holder.actors, id, &Actor::id);
        return found == holder.actors.end() ? nullptr : &*found;
    };
    std::set<std::string> gone;
    for (Actor& actor : scenario.actors) {
        const Actor *old = find(before, actor.id), *now = find(after, actor.id);
        if (old && !now) gone.insert(actor.id);
        if (!old || !now) continue;
        follow(actor.type, old->type, now->type);
        follow(actor.size, old->size, now->size);
        follow(actor.mass, old->mass, now->mass);
        follow(actor.service, old->service, now->service);
        follow(actor.towed_by, old->towed_by, now->towed_by);
    }
    if (!gone.empty()) remove_actors(scenario, gone);
}

void follow_map(Scenario& scenario, const Contents& before, Contents& after, const FileFormat& maps) {
    const auto path_in = [](const Contents& contents) {
        return contents.map() ? key_of(contents.map()->text("filepath")) : "";
    };
    if (path_in(before) == path_in(after)) return;
    StorySource& source = scenario.story.source;
    if (checksum_of(scenario.road) != note_of(source, kept::map_checksum))
        throw Error("it picks another map in place of the one that you have edited; undo that edit first");
    Scenario map = read_map(after, note_of(source, kept::folder), maps, source);
    scenario.road = std::move(map.road);
    scenario.signals = std::move(map.signals);
}

}  // namespace

void follow_parameters(Scenario& scenario, std::span<const Parameter> before, const FileFormat& maps) {
    Story& story = scenario.story;
    const story::Values old_values = declared_values(before), new_values = declared_values(story.parameters);
    if (old_values == new_values) return;
    Contents old = read_contents(story.source, {}, old_values);
    Contents now = read_contents(story.source, note_of(story.source, kept::folder), new_values);
    if (const std::string fault = now.notes.fault_beyond(old.notes); !fault.empty()) throw Error("{}", fault);
    follow_map(scenario, old, now, maps);

    follow_entities(scenario, old.scenario.story, now.scenario);
    adopt_actor_ids(old.scenario, story);
    for (Story* read : {&old.scenario.story, &now.scenario.story}) {
        adopt_parameter_names(*read, story);
        adopt_other_names(*read, story);
    }
    const Story &was = old.scenario.story, &is = now.scenario.story;
    for (Parameter& parameter : story.parameters) {
        const Parameter *first = counterpart(was.parameters, parameter.origin),
                        *second = counterpart(is.parameters, parameter.origin);
        if (!first || !second || parameter.unit != first->unit) continue;
        follow(parameter.least, first->least, second->least);
        follow(parameter.most, first->most, second->most);
    }
    merge(story.variables, was.variables, is.variables);
    merge(story.initial, was.initial, is.initial);
    merge(story.groups, was.groups, is.groups);
    merge(story.events, was.events, is.events);
    merge_trigger(story.stop, was.stop, is.stop);
    merge_actors(scenario, old.scenario, now.scenario);
    follow(scenario.conditions.weather, old.scenario.conditions.weather, now.scenario.conditions.weather);
    follow(scenario.conditions.minute, old.scenario.conditions.minute, now.scenario.conditions.minute);
    follow(scenario.conditions.surface, old.scenario.conditions.surface, now.scenario.conditions.surface);
}

}  // namespace nearmiss::openscenario
