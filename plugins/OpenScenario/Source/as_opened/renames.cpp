#include "plugins/OpenScenario/Source/as_opened/renames.h"

#include "plugins/OpenScenario/Source/read/document.h"
#include "runtime/scenario/story/editing.h"

namespace nearmiss::openscenario {
namespace {

using Renames = std::map<std::string, std::string>;

/// In two rounds, since two may have swapped their names.
template <class Rename>
void rename_all(const Renames& renames, Rename rename) {
    for (const auto& [from, to] : renames) rename(from, "\x02" + from);
    for (const auto& [from, to] : renames) rename("\x02" + from, to);
}

template <class Named>
void add_renames(Renames& renames, const std::vector<Named>& read, const std::vector<Named>& edited) {
    std::map<std::string_view, std::string_view> names;
    for (const Named& each : edited) names.emplace(each.origin.key, each.name);
    for (const Named& each : read) {
        const auto now = names.find(each.origin.key);
        if (now != names.end() && now->second != each.name) renames.emplace(each.name, now->second);
    }
}

}  // namespace

std::map<std::string, std::string> actors_by_key(const Story& story) {
    std::map<std::string, std::string> ids;
    for (const Event& event : story.initial) {
        const auto is_body = [&](const Clause& action) {
            return action.kind == "body" && action.origin.key == event.origin.key;
        };
        if (!event.origin.key.empty() && event.actors.size() == 1 &&
            std::ranges::any_of(event.actions, is_body))
            ids.emplace(event.origin.key, event.actors.front());
    }
    return ids;
}

void adopt_actor_ids(Scenario& read, const Story& edited) {
    const auto present = actors_by_key(edited);
    Renames renames;
    for (const auto& [key, id] : actors_by_key(read.story)) {
        const auto now = present.find(key);
        if (now == present.end() || now->second != id)
            renames[id] = now == present.end() ? "\x01" + key : now->second;
    }
    rename_all(renames, [&](const std::string& from, const std::string& to) {
        story::rename_actor(read.story, from, to);
        for (Actor& actor : read.actors) {
            if (actor.id == from) actor.id = to;
            if (actor.towed_by == from) actor.towed_by = to;
        }
    });
}

story::Values adopt_parameter_names(Story& read, const Story& edited) {
    const story::Values values = story::values_of(read);
    story::Values replacements;
    for (Parameter& parameter : read.parameters) {
        const Parameter* now = counterpart(edited.parameters, parameter.origin);
        if (!now) replacements[parameter.name] = values.at(parameter.name);
        if (now && now->name != parameter.name)
            replacements[std::exchange(parameter.name, now->name)] = "$" + now->name;
    }
    if (replacements.empty()) return {};
    const auto replace = [&](std::string& text) { text = with_replaced(text, replacements); };
    story::for_each_clause(read, [&](Clause& clause, const story::KindInfo& /*kind*/) {
        for (auto& [name, text] : clause.fields) replace(text);
    });
    for (auto* list : {&read.parameters, &read.variables}) {
        for (Parameter& parameter : *list) replace(parameter.value);
    }
    for (Event& event : read.events) replace(event.repeats);
    for (EventGroup& group : read.groups) replace(group.repeats);
    return replacements;
}

void adopt_other_names(Story& read, const Story& edited) {
    Renames events, variables;
    add_renames(events, read.events, edited.events);
    add_renames(events, read.groups, edited.groups);
    add_renames(variables, read.variables, edited.variables);
    for (const Parameter& parameter : edited.parameters) {
        if (const auto declared = declared_as(parameter)) variables.emplace(declared->name, parameter.name);
    }
    const auto rename = [](std::string& name, const Renames& renames) {
        if (const auto found = renames.find(name); found != renames.end()) name = found->second;
    };
    story::for_each_clause(read, [&](Clause& clause, const story::KindInfo& /*kind*/) {
        for (auto& [field, text] : clause.fields) {
            if (field == "event" || field == "variable") rename(text, field == "event" ? events : variables);
        }
    });
    const auto rename_part = [&](auto& part) {
        rename(part.name, events);
        rename(part.group, events);
    };
    std::ranges::for_each(read.events, rename_part);
    std::ranges::for_each(read.groups, rename_part);
    for (Parameter& variable : read.variables) rename(variable.name, variables);
}

}  // namespace nearmiss::openscenario
