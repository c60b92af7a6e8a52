#include "plugins/OpenScenario/Source/story/clause_writer.h"

#include "runtime/io/xml/writing.h"
#include "runtime/scenario/story/editing.h"

// The declarations. The clauses are in write_conditions.cpp, write_actions.cpp and write_places.cpp.

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;
using xml::add;

std::string name_in(const Names& names, const std::string& id) {
    const auto found = names.find(id);
    return found == names.end() ? id : found->second;
}

}  // namespace

std::string element_name(std::string name) {
    for (std::size_t at = name.find("::"); at != std::string::npos; at = name.find("::", at))
        name.insert(at + 1, 1, ' ');
    return name.starts_with('$') ? "_" + name : name;
}

ClauseWriter::ClauseWriter(const Story& story, int minor, Names entities, Names lights)
    : minor_(minor),
      entities_(std::move(entities)),
      lights_(std::move(lights)),
      values_(story::values_of(story)),
      units_(story) {
    for (const Parameter& variable : story.variables) variables_.insert(variable.name);
    for (const Event& event : story.initial) {
        if (std::ranges::count(event.actions, "leave", &Clause::kind) > 0)
            absent_.insert(event.actors.begin(), event.actors.end());
    }
    for (const EventGroup& group : story.groups) {
        std::string type = group.kind.empty() ? "Act" : group.kind;
        type.front() = static_cast<char>(std::tolower(type.front()));
        element_types_.emplace(group.name, std::move(type));
    }
    story::for_each_clause(story, [&](const Clause& clause, const story::KindInfo& kind) {
        for (const auto& [name, field] : clause.fields) {
            const story::FieldInfo* info = kind.field(name);
            if (info && info->type == story::FieldType::integer && field.starts_with('$'))
                integers_.insert(field.substr(1));
        }
    });
}

std::string ClauseWriter::entity(const std::string& id) const {
    return name_in(entities_, id);
}

std::string ClauseWriter::light(const std::string& id) const {
    return name_in(lights_, id);
}

std::string ClauseWriter::text(std::string_view field, std::string_view name) const {
    std::string text = units_.to_file(field, name);
    // Version 1.0 has no expressions.
    return minor_ == 0 && text.starts_with("${") ? units_.to_file(value(field), name) : text;
}

std::string ClauseWriter::value(std::string_view field) const {
    return story::resolved(field, values_);
}

bool ClauseWriter::is_variable(std::string_view name) const {
    return minor_ >= 2 && variables_.contains(name);
}

std::string_view ClauseWriter::element_type(const std::string& name) const {
    const auto found = element_types_.find(name);
    return found == element_types_.end() ? std::string_view("event") : found->second;
}

std::string_view ClauseWriter::type_of(const Parameter& parameter) const {
    const std::string present = value(parameter.value);
    if (present == "true" || present == "false") return "boolean";
    if (!story::number_in(present)) return "string";
    return !integers_.contains(parameter.name) ? "double" : minor_ >= 2 ? "int" : "integer";
}

void ClauseWriter::write_parameter(Node declarations, const Parameter& parameter) const {
    const bool is_derived = parameter.value.starts_with('$');
    const Node declaration =
        add(declarations, "ParameterDeclaration",
            {{"name", parameter.name},
             {"parameterType", type_of(parameter)},
             {"value", is_derived ? text(parameter.value, parameter.name) : parameter.value}});
    if (minor_ == 0 || (!parameter.least && !parameter.most)) return;
    // A story allows a value outside its range, and a file does not.
    const auto present = story::number_of(parameter, values_);
    const Node group = add(declaration, "ConstraintGroup");
    if (const auto least = parameter.least)
        add(group, "ValueConstraint",
            {{"rule", "greaterOrEqual"}, {"value", std::min(*least, present.value_or(*least))}});
    if (const auto most = parameter.most)
        add(group, "ValueConstraint",
            {{"rule", "lessOrEqual"}, {"value", std::max(*most, present.value_or(*most))}});
}

void ClauseWriter::write_variable(Node declarations, const Parameter& variable) const {
    const auto number = story::number_in(variable.value);
    const double per_si = story::unit_named(variable.unit).per_si;
    add(declarations, minor_ >= 2 ? "VariableDeclaration" : "ParameterDeclaration",
        {{"name", variable.name},
         {minor_ >= 2 ? "variableType" : "parameterType", type_of(variable)},
         {"value", number && per_si != 1 ? story::text_of(*number / per_si) : text(variable.value)}});
}

}  // namespace nearmiss::openscenario
