#include "plugins/Story/Source/path.h"

#include "runtime/core/phrase.h"
#include "runtime/scenario/story/editing.h"

namespace nearmiss::editor {
namespace {

using story::Category;
using story::FieldType;
using Owner = Path::Owner;
using List = Path::List;

Field flag_field(std::string_view name, bool value) {
    return {{.name = name, .type = FieldType::flag, .usual = "false"}, value ? "true" : "false"};
}

Field repeats_field(const std::string& text) {
    return {{.name = "repeats",
             .type = FieldType::integer,
             .usual = "1",
             .is_required = true,
             .is_never_negative = true},
            text};
}

void set_setting(Story& story, const Path& path, std::string_view name, const std::string& text) {
    if (name == "name") {
        story::rename_event(story, field_at(story, path, name).text, text);
    } else if (path.owner == Owner::group) {
        story.groups.at(path.index).repeats = text;
    } else {
        Event& event = event_at(story, path);
        if (name == "actors") event.actors = story::ids_in(text);
        if (name == "repeats") event.repeats = text;
        if (name == "group") event.group = text;
        if (name == "priority")
            event.priority = from_name<EventPriority>(text).value_or(EventPriority::parallel);
        if (name == "is_optional") event.is_optional = text == "true";
        if (name == "adds_triggering_actors") event.adds_triggering_actors = text == "true";
    }
}

}  // namespace

Event& event_at(Story& story, const Path& path) {
    return (path.owner == Owner::initial ? story.initial : story.events).at(path.index);
}

Parameter& parameter_at(Story& story, const Path& path) {
    return (path.owner == Owner::variable ? story.variables : story.parameters).at(path.index);
}

Trigger& trigger_of(Story& story, const Path& path) {
    if (path.owner == Owner::stop) return story.stop;
    if (path.owner != Owner::group) return event_at(story, path).trigger;
    EventGroup& group = story.groups.at(path.index);
    return path.list == List::stop ? group.stop : group.trigger;
}

std::vector<Clause>& list_at(Story& story, const Path& path) {
    if (path.is_trigger()) return trigger_of(story, path).at(path.alternative);
    return path.owner == Owner::criteria ? story.criteria : event_at(story, path).actions;
}

Clause& clause_at(Story& story, const Path& path) {
    Clause* clause = &list_at(story, path).at(path.position);
    for (const std::size_t part : path.parts) clause = &clause->parts.at(part);
    return *clause;
}

const Event& event_at(const Story& story, const Path& path) {
    return event_at(const_cast<Story&>(story), path);
}

const Parameter& parameter_at(const Story& story, const Path& path) {
    return parameter_at(const_cast<Story&>(story), path);
}

const Clause& clause_at(const Story& story, const Path& path) {
    return clause_at(const_cast<Story&>(story), path);
}

Category category_at(const Story& story, const Path& path) {
    if (path.parts.empty()) {
        if (path.is_trigger()) return Category::condition;
        return path.owner == Owner::criteria ? Category::criterion : Category::action;
    }
    Path outer = path;
    outer.parts.pop_back();
    return story::kind_of(clause_at(story, outer), category_at(story, outer))
        .part(clause_at(story, path).role)
        ->category;
}

void remove_clause(Story& story, const Path& path) {
    const auto erase = [](auto& list, std::size_t index) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    };
    if (!path.parts.empty()) {
        Path outer = path;
        outer.parts.pop_back();
        return erase(clause_at(story, outer).parts, path.parts.back());
    }
    std::vector<Clause>& list = list_at(story, path);
    erase(list, path.position);
    if (!list.empty()) return;
    if (path.is_trigger()) erase(trigger_of(story, path), path.alternative);
    if (path.owner == Owner::initial) erase(story.initial, path.index);
}

std::vector<Field> settings_at(const Story& story, const Path& path) {
    if (path.owner == Owner::group) return {repeats_field(story.groups.at(path.index).repeats)};
    const Event& event = event_at(story, path);
    const story::FieldInfo priority{.name = "priority",
                                    .type = FieldType::choice,
                                    .usual = "parallel",
                                    .choices = {phrase("parallel"), phrase("override"), phrase("skip")}};
    std::vector<Field> fields{flag_field("is_optional", event.is_optional), repeats_field(event.repeats),
                              flag_field("adds_triggering_actors", event.adds_triggering_actors)};
    if (story.groups.empty()) return fields;
    fields.push_back({priority, std::string(name_of(event.priority))});
    story::FieldInfo group{.name = "group", .type = FieldType::event};
    fields.push_back({group, event.group});
    return fields;
}

Field field_at(const Story& story, const Path& path, std::string_view name) {
    if (path.list != List::itself) return field_in(clause_at(story, path), category_at(story, path), name);
    if (name == "name") {
        return {{.name = "name", .type = FieldType::text, .is_required = true},
                path.owner == Owner::group ? story.groups.at(path.index).name : event_at(story, path).name};
    }
    if (name == "actors") {
        return {{.name = "actors", .type = FieldType::actors, .is_required = true},
                story::field_of_ids(event_at(story, path).actors)};
    }
    const std::vector<Field> fields = settings_at(story, path);
    return *std::ranges::find(fields, name, [](const Field& field) { return field.info.name; });
}

Field field_in(const Clause& clause, Category category, std::string_view name) {
    if (name != sentence_field)
        return {*story::kind_of(clause, category).field(name),
                std::string(story::field_of(clause, category, name))};
    const auto* sentence = std::get_if<Sentence>(&clause.direction);
    return {{.name = sentence_field, .type = FieldType::text, .is_required = true},
            sentence ? sentence->text : ""};
}

void set_field(Story& story, const Path& path, std::string_view name, const std::string& text) {
    if (path.list == List::itself) return set_setting(story, path, name, text);
    set_field(clause_at(story, path), name, text);
}

void set_field(Clause& clause, std::string_view name, const std::string& text) {
    if (name == sentence_field) {
        clause.direction = Sentence{text};
    } else if (text.empty()) {
        clause.fields.erase(std::string(name));
    } else {
        clause.fields[std::string(name)] = text;
    }
}

}  // namespace nearmiss::editor
