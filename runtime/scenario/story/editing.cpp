#include "runtime/scenario/story/editing.h"

#include <fmt/ranges.h>

#include "runtime/core/error.h"
#include "runtime/scenario/story/sentences.h"
#include "runtime/scenario/story/validate.h"

namespace nearmiss::story {
namespace {

// These take either a constant or a changeable value.

template <class AnyClause, class Visit>
void visit_clause(AnyClause& clause, Category category, const Visit& visit) {
    visit(clause, kind_of(clause, category));
    // The visit may have changed its kind.
    const KindInfo& kind = kind_of(clause, category);
    for (auto& part : clause.parts) {
        if (const PartInfo* info = kind.part(part.role)) visit_clause(part, info->category, visit);
    }
}

template <class AnyTrigger, class Visit>
void visit_trigger(AnyTrigger& trigger, const Visit& visit) {
    for (auto& group : trigger) {
        for (auto& condition : group) visit_clause(condition, Category::condition, visit);
    }
}

template <class AnyEvent, class Visit>
void visit_event(AnyEvent& event, const Visit& visit) {
    visit_trigger(event.trigger, visit);
    for (auto& action : event.actions) visit_clause(action, Category::action, visit);
}

template <class AnyStory, class Visit>
void visit_story(AnyStory& story, const Visit& visit) {
    for (auto& event : story.initial) visit_event(event, visit);
    for (auto& event : story.events) visit_event(event, visit);
    for (auto& group : story.groups) {
        visit_trigger(group.trigger, visit);
        visit_trigger(group.stop, visit);
    }
    for (auto& criterion : story.criteria) visit_clause(criterion, Category::criterion, visit);
    visit_trigger(story.stop, visit);
}

void for_each_trigger(Story& story, const std::function<void(Trigger&)>& visit) {
    for (Event& event : story.events) visit(event.trigger);
    for (EventGroup& group : story.groups) {
        visit(group.trigger);
        visit(group.stop);
    }
    visit(story.stop);
}

bool holds_actors(const FieldInfo& field) {
    return field.type == FieldType::actor || field.type == FieldType::actors;
}

/// The ids in a field. A parameter may name an actor.
std::vector<std::string> ids_named(std::string_view text, const Values& values) {
    std::vector<std::string> ids = ids_in(text);
    for (std::string& id : ids) {
        if (id.starts_with('$') && values.contains(id.substr(1))) id = resolved(id, values);
    }
    return ids;
}

void replace_in_fields(Story& story, FieldType type, const std::string& from, const std::string& to) {
    for_each_clause(story, [&](Clause& clause, const KindInfo& kind) {
        for (auto& [name, text] : clause.fields) {
            if (const FieldInfo* field = kind.field(name); field && field->type == type && text == from)
                text = to;
        }
    });
}

void substitute(Story& story, const std::string& name, const std::string& replacement) {
    const auto put_in = [&](std::string& text) { text = substituted(text, name, replacement); };
    for_each_clause(story, [&](Clause& clause, const KindInfo& /*kind*/) {
        for (auto& [key, text] : clause.fields) put_in(text);
    });
    for (auto* list : {&story.parameters, &story.variables}) {
        for (Parameter& parameter : *list) {
            const bool was_reference = parameter.value.starts_with('$');
            put_in(parameter.value);
            // What an expression gives is in SI units, and a plain number is in the parameter's own.
            if (const auto number = number_in(parameter.value); number && was_reference)
                parameter.value = text_of(*number * unit_named(parameter.unit).per_si);
        }
    }
    for (Event& event : story.events) put_in(event.repeats);
    for (EventGroup& group : story.groups) put_in(group.repeats);
}

bool has_event(const Story& story, const std::string& name) {
    return std::ranges::count(story.events, name, &Event::name) +
               std::ranges::count(story.groups, name, &EventGroup::name) >
           0;
}

bool has_parameter(const Story& story, const std::string& name) {
    return std::ranges::count(story.parameters, name, &Parameter::name) +
               std::ranges::count(story.variables, name, &Parameter::name) >
           0;
}

/// `trigger` with each condition on the event replaced by the event's own trigger.
Trigger bypassing(const Trigger& trigger, const Event& event) {
    constexpr std::size_t most_groups = 64;
    const auto waits = [&](const Clause& condition) {
        return condition.kind == "event" && field_of(condition, Category::condition, "event") == event.name;
    };
    const bool refers_to_itself = std::ranges::any_of(
        event.trigger, [&](const auto& group) { return std::ranges::any_of(group, waits); });
    const Trigger at_once{{Clause{"time", {{"rule", "at least"}, {"value", "0"}}}}};
    const bool is_kept =
        !event.trigger.empty() && !refers_to_itself && event.trigger.size() * trigger.size() <= most_groups;
    Trigger result;
    for (std::vector<Clause> group : trigger) {
        if (std::erase_if(group, waits) == 0 || (!is_kept && !group.empty())) {
            result.push_back(std::move(group));
            continue;
        }
        for (const std::vector<Clause>& own : is_kept ? event.trigger : at_once) {
            std::vector<Clause>& joined = result.emplace_back(group);
            joined.insert(joined.end(), own.begin(), own.end());
        }
    }
    return result;
}

bool names_any(const Clause& clause, Category category, const std::set<std::string>& ids,
               const Values& values) {
    bool found = false;
    for_each_clause(clause, category, [&](const Clause& each, const KindInfo& kind) {
        for (const auto& [name, text] : each.fields) {
            if (const FieldInfo* field = kind.field(name); field && holds_actors(*field))
                found |= std::ranges::any_of(ids_named(text, values),
                                             [&](const std::string& id) { return ids.contains(id); });
        }
    });
    return found;
}

/// Takes the actors out of the clause's lists, or else makes it an unsupported one. Returns whether it did
/// that.
bool disable(Clause& clause, Category category, const std::set<std::string>& ids, const Values& values) {
    if (!names_any(clause, category, ids, values)) return false;
    const std::string sentence = sentence_of(clause, category, values);
    for (auto& [name, text] : clause.fields) {
        const FieldInfo* field = kind_of(clause, category).field(name);
        if (!field || field->type != FieldType::actors) continue;
        std::vector<std::string> left = ids_named(text, values);
        std::erase_if(left, [&](const std::string& id) { return ids.contains(id); });
        if (!left.empty()) text = field_of_ids(left);
    }
    if (!names_any(clause, category, ids, values)) return false;
    clause = {"unsupported", {{"what", sentence}, {"is_broken", "true"}}};
    return true;
}

}  // namespace

void for_each_clause(Clause& clause, Category category,
                     const std::function<void(Clause&, const KindInfo&)>& visit) {
    visit_clause(clause, category, visit);
}

void for_each_clause(const Clause& clause, Category category,
                     const std::function<void(const Clause&, const KindInfo&)>& visit) {
    visit_clause(clause, category, visit);
}

void for_each_clause(Event& event, const std::function<void(Clause&, const KindInfo&)>& visit) {
    visit_event(event, visit);
}

void for_each_clause(const Event& event, const std::function<void(const Clause&, const KindInfo&)>& visit) {
    visit_event(event, visit);
}

void for_each_clause(Story& story, const std::function<void(Clause&, const KindInfo&)>& visit) {
    visit_story(story, visit);
}

void for_each_clause(const Story& story, const std::function<void(const Clause&, const KindInfo&)>& visit) {
    visit_story(story, visit);
}

std::string free_event_name(const Story& story, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; has_event(story, name); ++number) name = fmt::format("{} {}", wanted, number);
    return name;
}

std::string free_parameter_name(const Story& story, std::string wanted) {
    std::ranges::replace_if(wanted, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    if (!is_parameter_name(wanted)) wanted.insert(0, "_");
    std::string name = wanted;
    for (int number = 2; has_parameter(story, name); ++number) name = fmt::format("{}_{}", wanted, number);
    return name;
}

void rename_actor(Story& story, const std::string& from, const std::string& to) {
    if (from == to) return;
    std::set<std::string> naming_parameters;
    for_each_clause(story, [&](Clause& clause, const KindInfo& kind) {
        for (auto& [name, text] : clause.fields) {
            const FieldInfo* field = kind.field(name);
            if (!field || !holds_actors(*field)) continue;
            std::vector<std::string> ids = ids_in(text);
            for (const std::string& id : ids) {
                if (id.starts_with('$')) naming_parameters.insert(id.substr(1));
            }
            std::ranges::replace(ids, from, to);
            text = field_of_ids(ids);
        }
    });
    for (Parameter& parameter : story.parameters) {
        if (parameter.value == from && naming_parameters.contains(parameter.name)) parameter.value = to;
    }
    for (Event& event : story.initial) std::ranges::replace(event.actors, from, to);
    for (Event& event : story.events) {
        const bool is_own = std::ranges::count(event.actors, from) > 0;
        std::ranges::replace(event.actors, from, to);
        // Names such as "car1 sketch" follow their actor.
        if (is_own && event.origin.place.empty() && event.name.starts_with(from + " "))
            rename_event(story, std::string(event.name),
                         free_event_name(story, to + event.name.substr(from.size())));
    }
}

void rename_event(Story& story, const std::string& from, const std::string& to) {
    if (from == to) return;
    if (to.empty()) throw Error("an event needs a name");
    if (has_event(story, to)) throw Error("another event is called \"{}\"", to);
    replace_in_fields(story, FieldType::event, from, to);
    const auto rename = [&](auto& each) {
        if (each.name == from) each.name = to;
        if (each.group == from) each.group = to;
    };
    std::ranges::for_each(story.events, rename);
    std::ranges::for_each(story.groups, rename);
}

void rename_parameter(Story& story, const std::string& from, const std::string& to) {
    if (from == to) return;
    if (!is_parameter_name(to))
        throw Error(
            "\"{}\" is no name for a parameter: use the letters A to Z, digits and _, and begin with a "
            "letter",
            to);
    if (has_parameter(story, to)) throw Error("another parameter is called \"{}\"", to);
    substitute(story, from, "$" + to);
    replace_in_fields(story, FieldType::variable, from, to);
    for (auto* list : {&story.parameters, &story.variables}) {
        for (Parameter& parameter : *list) {
            if (parameter.name == from) parameter.name = to;
        }
    }
}

void remove_events(Story& story, const std::set<std::string>& names) {
    if (names.empty()) return;
    std::set<std::string> awaited;
    for_each_clause(story, [&](Clause& clause, const KindInfo& kind) {
        if (kind.category == Category::condition && kind.name == "event")
            awaited.insert(clause.fields["event"]);
    });
    for (const Event& event : story.events) {
        if (!names.contains(event.name) || !awaited.contains(event.name)) continue;
        const Event removed{.name = event.name, .trigger = event.trigger};
        for_each_trigger(story, [&](Trigger& trigger) { trigger = bypassing(trigger, removed); });
    }
    std::erase_if(story.events, [&](const Event& event) { return names.contains(event.name); });
}

void remove_parameter(Story& story, const std::string& name) {
    if (std::erase_if(story.variables, [&](const Parameter& each) { return each.name == name; }) > 0) return;
    parameter_named(story, name);
    substitute(story, name, values_of(story).at(name));
    std::erase_if(story.parameters, [&](const Parameter& each) { return each.name == name; });
}

std::vector<std::string> remove_actors(Story& story, const std::set<std::string>& ids) {
    const Values values = values_of(story);
    const auto loses_all = [&](Event& event) {
        return std::erase_if(event.actors, [&](const std::string& id) { return ids.contains(id); }) > 0 &&
               event.actors.empty();
    };
    std::set<std::string> emptied;
    for (Event& event : story.events) {
        if (!loses_all(event)) continue;
        std::erase_if(event.actions, [](const Clause& action) {
            return action.kind == "unsupported" || !kind_of(action, Category::action).is_global;
        });
        if (event.actions.empty()) emptied.insert(event.name);
    }
    remove_events(story, emptied);
    // An actor that was placed by one of them stays where it is.
    for (Event& event : story.initial) {
        if (loses_all(event)) event.actions.clear();
        std::erase_if(event.actions,
                      [&](const Clause& action) { return names_any(action, Category::action, ids, values); });
    }
    std::erase_if(story.initial, [](const Event& event) { return event.actions.empty(); });
    std::erase_if(story.criteria, [&](const Clause& criterion) {
        return names_any(criterion, Category::criterion, ids, values);
    });

    std::vector<std::string> broken;
    const auto disable_in = [&](Trigger& trigger) {
        bool any = false;
        for (std::vector<Clause>& group : trigger) {
            for (Clause& condition : group) any |= disable(condition, Category::condition, ids, values);
        }
        return any;
    };
    for (Event& event : story.events) {
        bool any = disable_in(event.trigger);
        for (Clause& action : event.actions) any |= disable(action, Category::action, ids, values);
        if (any) broken.push_back(event.name);
    }
    for_each_trigger(story, disable_in);
    return broken;
}

}  // namespace nearmiss::story
