#pragma once

#include <map>
#include <string>

#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss::search {

inline bool uses_parameters(const Clause& clause) {
    return std::ranges::any_of(clause.fields,
                               [](const auto& field) { return !story::parameters_in(field.second).empty(); });
}

/// By a parameter's name, how many texts of the story use it.
inline std::map<std::string, int> parameter_uses(const Story& story) {
    std::map<std::string, int> uses;
    const auto count = [&](const std::string& text) {
        for (const std::string& name : story::parameters_in(text)) ++uses[name];
    };
    story::for_each_clause(story, [&](const Clause& clause, const story::KindInfo&) {
        for (const auto& [name, text] : clause.fields) count(text);
    });
    for (const Parameter& parameter : story.parameters) count(parameter.value);
    for (const Parameter& variable : story.variables) count(variable.value);
    for (const Event& event : story.events) count(event.repeats);
    for (const EventGroup& group : story.groups) count(group.repeats);
    return uses;
}

}  // namespace nearmiss::search
