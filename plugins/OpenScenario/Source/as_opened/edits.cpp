#include "plugins/OpenScenario/Source/as_opened/edits.h"

#include "plugins/OpenScenario/Source/as_opened/renames.h"
#include "plugins/OpenScenario/Source/read/context.h"
#include "plugins/OpenScenario/Source/read/files.h"
#include "plugins/OpenScenario/Source/read/read.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/export_names.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/story/starts.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using story::Category;

constexpr int newest_written_minor = 3;

/// The entity in which a <Trailer> is defined.
const Element& tow_of(const Element& trailer, const SourceEditor& editor) {
    return editor.parent_of(editor.parent_of(editor.parent_of(trailer)));
}

/// By id, those that are still in the file. A trailer that is defined in its vehicle goes with that.
std::map<std::string, const Element*> entities_of(const Story& story, const SourceEditor& editor) {
    const auto ids = actors_by_key(story);
    std::map<std::string, const Element*> entities;
    for (const auto& [key, id] : ids) {
        const Element* outer = editor.find(key);
        while (outer && outer->name == "Trailer" && ids.contains(outer->key)) outer = &tow_of(*outer, editor);
        if (outer && ids.contains(outer->key)) entities.emplace(id, editor.find(key));
    }
    return entities;
}

Names names_of(const Scenario& scenario, const Contents& contents, const SourceEditor& editor) {
    Names usual = export_names(scenario.actors), names;
    const auto present = entities_of(scenario.story, editor);
    const auto read = actors_by_key(contents.scenario.story);
    std::set<std::string> taken;
    for (const auto& [name, id] : contents.ids) taken.insert(name);
    for (const auto& [key, id] : read) {
        const std::string name = name_in_file(*editor.find(key), editor);
        const auto first_id = contents.ids.find(name);
        const bool is_renamed =
            present.contains(id) && first_id != contents.ids.end() && first_id->second != id;
        if (is_renamed && editor.find(key)->name == "Trailer")
            throw refusal(fmt::format(phrase("the trailer {} is named after its vehicle"), id));
        if (is_renamed || !present.contains(id)) taken.erase(name);
        if (!is_renamed && (present.contains(id) || !usual.contains(id))) names[id] = name;
    }
    for (auto& [id, name] : usual) {
        if (names.contains(id)) continue;
        while (!taken.insert(name).second) name += '_';
        names[id] = name;
    }
    const std::function<std::string(const Element&)> present_name = [&](const Element& entity) {
        return entity.name == "Trailer" ? present_name(tow_of(entity, editor)) + "+"
                                        : names.at(read.at(entity.key));
    };
    for (const auto& [id, entity] : present) names[id] = present_name(*entity);
    return names;
}

std::vector<SignalProgram> lights_edited_in(const Scenario& scenario, const Story& baseline) {
    std::set<std::string> switched;
    for (const Story* story : {&scenario.story, &baseline}) {
        story::for_each_clause(*story, [&](const Clause& clause, const story::KindInfo& /*kind*/) {
            if (clause.kind == "set_light") switched.insert(clause.fields.at("light"));
        });
    }
    std::vector<SignalProgram> edited;
    std::ranges::copy_if(scenario.signals, std::back_inserter(edited), [&](const SignalProgram& light) {
        return !switched.contains(light.signal) &&
               checksum_of(light) != note_of(scenario.story.source, kept::light_checksum + light.signal);
    });
    return edited;
}

/// What the file calls the groups, events and actions of `story`, by what the writer calls them.
Names references_in(const Story& story, const Story& baseline, const SourceEditor& editor) {
    std::map<std::pair<std::string_view, std::string_view>, int> counts;
    for (const Element* element : editor.elements()) {
        if (element->has("name")) ++counts[{element->name, element->peek("name")}];
    }
    std::map<const Element*, std::string> first_names, names;
    const auto collect = [&](const Story& from, std::map<const Element*, std::string>& into) {
        for (const EventGroup& group : from.groups) into[editor.find(group.origin.key)] = group.name;
        for (const Event& event : from.events) {
            into[editor.find(event.origin.key)] = event.name;
            for (const Clause& action : event.actions) {
                if (const Element* element = editor.find(action.origin.key))
                    into[&editor.parent_of(*element)] = story::field_of(action, Category::action, "name");
            }
        }
        into.erase(nullptr);
    };
    collect(baseline, first_names);
    collect(story, names);
    const auto name_of = [&](const Element& element) {
        const auto now = names.find(&element);
        return now == names.end() || now->second.empty() || now->second == first_names[&element]
                   ? std::string(element.peek("name"))
                   : element_name(now->second);
    };
    Names references;
    for (const auto& [element, name] : names) {
        std::string reference = name_of(*element);
        const Element* outer = &editor.parent_of(*element);
        const std::string scope = element->name == "Action" ? element_name(names[outer]) + "::" : "";
        // A name that several have needs those of the elements around it.
        const bool is_shared = counts[{element->name, reference}] > 1;
        for (; is_shared && outer->name != "Storyboard"; outer = &editor.parent_of(*outer))
            reference.insert(0, name_of(*outer) + "::");
        references[scope + element_name(name)] = reference;
    }
    return references;
}

}  // namespace

Edits::Edits(const Scenario& edited, const Contents& contents, SourceEditor& source_editor)
    : scenario(edited),
      baseline(contents.scenario),
      editor(source_editor),
      minor(std::clamp(contents.minor_version, 0, newest_written_minor)),
      names(names_of(edited, contents, editor)),
      edited_lights(lights_edited_in(edited, baseline.story)),
      is_left_handed_(contents.is_left_handed),
      entities_(entities_of(edited.story, editor)),
      writer_(in_declared_units(edited.story), minor, names),
      newest_writer_(in_declared_units(edited.story), newest_written_minor, names),
      old_references_(references_in(baseline.story, baseline.story, editor)),
      references_(references_in(edited.story, baseline.story, editor)) {}

const Element* Edits::entity_of(const std::string& id) const {
    const auto found = entities_.find(id);
    return found == entities_.end() ? nullptr : found->second;
}

Node Edits::write(const ClauseWriter& writer, const Clause& clause, Category category, const Event* event,
                  const Names& references) {
    const Node holder = scratch_.append_child("clause");
    if (category == Category::condition) {
        const Element* element = editor.find(clause.origin.key);
        writer.write_condition(holder, clause, std::string(element ? element->peek("name") : ""));
    } else {
        writer.write_action(holder, clause, event->actors.empty() ? "" : event->actors.front(),
                            event->name.empty());
    }
    adapt(holder, references);
    return holder.first_child();
}

/// Files often have elements of a later version than they declare.
const ClauseWriter& Edits::writer_for(const Clause* before, Category category, const Event* event) {
    try {
        if (before) write(writer_, *before, category, event, old_references_);
        return writer_;
    } catch (const Error&) {
        return newest_writer_;
    }
}

bool Edits::can_write(const Clause* before, const Clause& clause, Category category, const Event* event) {
    try {
        if (!before || *before != clause)
            write(writer_for(before, category, event), clause, category, event, references_);
        return true;
    } catch (const Error&) {
        return false;
    }
}

Markup Edits::written(const Clause& clause, Category category, const Event* event) {
    return Markup::copy_of(write(writer_, clause, category, event, references_));
}

void Edits::change(const Element& element, const Clause& before, const Clause& after, Category category,
                   const Event* event) {
    if (before == after) return;
    const ClauseWriter& writer = writer_for(&before, category, event);
    Node old;
    try {
        if (before.kind != "unsupported") old = write(writer, before, category, event, old_references_);
    } catch (const Error&) {
        // With nothing to compare, the whole element is replaced.
        old = {};
    }
    editor.carry_over(element, old, write(writer, after, category, event, references_));
}

/// Gives what the writer wrote the file's names for events, and its axes.
void Edits::adapt(Node element, const Names& references) const {
    static const std::multimap<std::string_view, const char*> mirrored{{"WorldPosition", "y"},
                                                                       {"WorldPosition", "h"},
                                                                       {"Orientation", "h"},
                                                                       {"RelativeWorldPosition", "dy"},
                                                                       {"RelativeObjectPosition", "dy"}};
    for (auto [each, end] = mirrored.equal_range(element.name()); is_left_handed_ && each != end; ++each) {
        if (pugi::xml_attribute attribute = element.attribute(each->second))
            attribute = negated(attribute.value()).c_str();
    }
    if (pugi::xml_attribute attribute = element.attribute("storyboardElementRef")) {
        const std::string reference = attribute.value(), event = reference.substr(0, reference.find("::"));
        if (references.contains(reference)) {
            attribute = references.at(reference).c_str();
        } else if (references.contains(event)) {
            attribute = (references.at(event) + reference.substr(event.size())).c_str();
        }
    }
    for (const Node child : element.children()) adapt(child, references);
}

Node Edits::exported() {
    if (exported_) return exported_->document.document_element();
    Scenario whole = scenario;
    whole.story = in_declared_units(scenario.story);
    whole.signals = edited_lights;
    // It never holds in the story either, so that is no loss.
    story::for_each_clause(whole.story, [](Clause& clause, const story::KindInfo& kind) {
        if (kind.category == Category::condition && kind.name == "unsupported")
            clause = {"time", {{"rule", "equal to"}, {"value", "-1"}}};
    });
    exported_ = write_story_file(whole, {}, {.minor = minor, .is_test = false, .entities = names});
    adapt(exported_->document, references_);
    return exported_->document.document_element();
}

std::string Edits::loss() const {
    if (!exported_ || exported_->losses.empty()) return {};
    Scenario unedited = baseline;
    unedited.road = scenario.road;
    story::update_starts(unedited);
    const std::vector<std::string> known =
        write_story_file(unedited, {}, {.minor = minor, .is_test = false}).losses;
    const auto found = std::ranges::find_if(
        exported_->losses, [&](const std::string& loss) { return std::ranges::count(known, loss) == 0; });
    return found == exported_->losses.end() ? "" : *found;
}

std::string name_in_file(const Element& entity, const SourceEditor& editor) {
    return entity.name == "Trailer" ? name_in_file(tow_of(entity, editor), editor) + "+"
                                    : std::string(entity.peek("name"));
}

Story in_declared_units(const Story& edited) {
    Story story{edited.parameters, edited.variables, edited.initial, edited.events,
                edited.groups,     edited.criteria,  edited.stop};
    const story::Values values = declared_values(story.parameters);
    for (Parameter& parameter : story.parameters) {
        const auto declared = declared_as(parameter);
        if (!declared || parameter.unit == declared->unit) continue;
        parameter.unit = declared->unit;
        if (!parameter.value.starts_with('$')) parameter.value = values.at(declared->name);
    }
    return story;
}

Error refusal(std::string_view cause) {
    return Error(
        "an edit cannot be written into the file that it was opened from: {}. Undo that edit, or export with "
        "the profile replay or test",
        cause);
}

}  // namespace nearmiss::openscenario
