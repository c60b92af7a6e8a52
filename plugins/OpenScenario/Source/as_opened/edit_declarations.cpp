#include "plugins/OpenScenario/Source/as_opened/edits.h"
#include "plugins/OpenScenario/Source/as_opened/renames.h"
#include "plugins/OpenScenario/Source/story/annotations.h"

// Edits of parameters, variables and criteria.

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;

/// The root's <ParameterDeclarations> or <VariableDeclarations>, which is added if it is missing.
Markup& list_for(Edits& edits, std::string_view declaration) {
    Markup& root = edits.editor.markup_of(edits.editor.root());
    const std::string name = std::string(declaration) + "s";
    if (Markup* list = root.find(name)) return *list;
    const std::string_view next = name == "ParameterDeclarations" ? "VariableDeclarations" : "";
    return root.add(Markup(name),
                    {next, "MonitorDeclarations", "CatalogLocations", "RoadNetwork", "Entities"});
}

/// It goes before the first that uses it.
void add_declaration(Edits& edits, Node declaration) {
    Markup& list = list_for(edits, declaration.name());
    const std::string name = declaration.attribute("name").value();
    for (Markup& each : list.children()) {
        if (each.is_removed()) continue;
        if (each.attribute("name") == name) return;
        if (std::ranges::count(story::parameters_in(each.attribute("value").value_or("")), name) == 0)
            continue;
        each.put_before(Markup::copy_of(declaration));
        return;
    }
    list.add(Markup::copy_of(declaration));
}

/// A whole number's type cannot hold a fraction.
void set_value(Markup& declaration, const std::string& text, const std::string& value) {
    static const std::set<std::string> whole{"int", "integer", "unsignedInt", "unsignedShort"};
    declaration.set("value", text);
    const auto number = story::number_in(value);
    for (const char* type : {"parameterType", "variableType"}) {
        if (number && *number != std::round(*number) &&
            whole.contains(declaration.attribute(type).value_or("")))
            declaration.set(type, "double");
    }
}

void write_range(Edits& edits, Parameter parameter, const Element& declaration) {
    const std::string unit = declared_as(parameter)->unit;
    const double scale = story::unit_named(unit).per_si / story::unit_named(parameter.unit).per_si;
    for (std::optional<double>* end : {&parameter.least, &parameter.most}) {
        if (*end) **end *= scale;
    }
    if (!parameter.value.starts_with('$'))
        parameter.value = declared_values(edits.scenario.story.parameters).at(declared_as(parameter)->name);
    parameter.unit = unit;
    pugi::xml_document written;
    edits.writer().write_parameter(written, parameter);
    Markup& markup = edits.editor.markup_of(declaration);
    while (Markup* group = markup.find("ConstraintGroup")) group->remove();
    if (const Node group = written.first_child().child("ConstraintGroup")) markup.add(Markup::copy_of(group));
}

void write_variables(Edits& edits) {
    const Story &story = edits.scenario.story, &baseline = edits.baseline.story;
    for (const Parameter& old : baseline.variables) {
        const Parameter* now = counterpart(story.variables, old.origin);
        if (now && *now == old) continue;
        Markup& markup = edits.editor.markup_of(*edits.editor.find(old.origin.key));
        if (!now) markup.remove();
        if (now && now->name != old.name) markup.set("name", now->name);
        if (now && now->value != old.value)
            set_value(markup, edits.writer().text(now->value), edits.writer().value(now->value));
    }
}

/// Whether the story has something that only the comment of annotations.h can hold.
bool needs_annotations(const Story& story, const Story& baseline) {
    const auto has_other_flag = [&](const Event& event) {
        const Event* old = counterpart(baseline.events, event.origin);
        return event.is_optional != (old && old->is_optional);
    };
    const auto has_new_unit = [](const Parameter& parameter) {
        return !declared_as(parameter) && story::unit_named(parameter.unit).per_si != 1;
    };
    return story.criteria != baseline.criteria || std::ranges::any_of(story.events, has_other_flag) ||
           std::ranges::any_of(story.parameters, has_new_unit);
}

void write_annotations(Edits& edits) {
    const Story &story = edits.scenario.story, &baseline = edits.baseline.story;
    Markup& root = edits.editor.markup_of(edits.editor.root());
    const std::string annotations = annotations_of(in_declared_units(story), edits.names);
    const bool is_outdated =
        story.source.files.at(story.source.file).find(annotations_mark) != std::string::npos &&
        (annotations != annotations_of(baseline, edits.names) || edits.has_new_names);
    if (is_outdated || needs_annotations(story, baseline)) root.set_comment(annotations_mark, annotations);
}

}  // namespace

const Element* declaration_of(const Element& root, std::string_view name) {
    const Element* last = nullptr;
    for (const Element* list : root.all("ParameterDeclarations")) {
        for (const Element& each : list->children) {
            if (each.peek("name") == name) last = &each;
        }
    }
    return last;
}

void write_parameter_names(Edits& edits, const story::Values& replacements) {
    if (replacements.empty()) return;
    edits.has_new_names = true;
    edits.editor.replace_parameters(replacements);
    for (const auto& [name, replacement] : replacements) {
        Markup& declaration = edits.editor.markup_of(*declaration_of(edits.editor.root(), name));
        if (replacement.starts_with('$')) {
            declaration.set("name", replacement.substr(1));
        } else {
            declaration.remove();
        }
    }
}

void write_parameter_values(Edits& edits, std::span<const Parameter> declared) {
    const std::vector<Parameter>& parameters = edits.scenario.story.parameters;
    const story::Values values = declared_values(parameters);
    for (const Parameter& parameter : parameters) {
        const Parameter* own = counterpart(declared, parameter.origin);
        if (!own) continue;
        const std::string name = declared_as(parameter)->name, &value = values.at(name);
        const bool is_derived = parameter.value.starts_with('$');
        const auto number = story::number_in(value);
        if (is_derived ? parameter.value == own->value
                       : value == own->value || (number && number == story::number_in(own->value)))
            continue;
        set_value(edits.editor.markup_of(*declaration_of(edits.editor.root(), name)),
                  is_derived ? edits.writer().text(parameter.value, parameter.name) : value, value);
    }
    // Each new one goes before those that use it, so these values have to be there first.
    pugi::xml_document added;
    for (const Parameter& parameter : parameters) {
        if (!declared_as(parameter)) edits.writer().write_parameter(added, parameter);
    }
    for (const Node declaration : added.children()) add_declaration(edits, declaration);
}

void write_declarations(Edits& edits) {
    const Story &story = edits.scenario.story, &baseline = edits.baseline.story;
    for (const Parameter& parameter : story.parameters) {
        const Parameter* old = counterpart(baseline.parameters, parameter.origin);
        if (old && std::pair(parameter.least, parameter.most) != std::pair(old->least, old->most))
            write_range(edits, parameter, *declaration_of(edits.editor.root(), declared_as(parameter)->name));
    }
    write_variables(edits);
    pugi::xml_document added;
    for (const Parameter& variable : story.variables) {
        if (!counterpart(baseline.variables, variable.origin)) edits.writer().write_variable(added, variable);
    }
    // The export may need variables of its own.
    for (const char* list : {"ParameterDeclarations", "VariableDeclarations"}) {
        for (const Node each : edits.has_exported() ? edits.exported().child(list) : Node()) {
            const std::string name = each.attribute("name").value();
            if (std::ranges::count(story.parameters, name, &Parameter::name) +
                    std::ranges::count(story.variables, name, &Parameter::name) ==
                0)
                added.append_copy(each);
        }
    }
    for (const Node declaration : added.children()) add_declaration(edits, declaration);
    write_annotations(edits);
}

}  // namespace nearmiss::openscenario
