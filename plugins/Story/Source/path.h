#pragma once

#include <compare>

#include "runtime/scenario/story/vocabulary.h"

// Where something stands in a story, so that it can be found again in the copy that an edit changes.

namespace nearmiss::editor {

struct Path {
    enum class Owner { event, initial, group, criteria, stop, parameter, variable };
    /// `itself` is the event, group or parameter, and none of its clauses.
    enum class List { itself, trigger, stop, actions };

    Owner owner = Owner::event;
    std::size_t index = 0;  ///< Among the events, the groups or the like.
    List list = List::itself;
    std::size_t alternative = 0;  ///< Which of a trigger's groups of conditions.
    std::size_t position = 0;
    std::vector<std::size_t> parts;  ///< From the clause down to one of its parts.

    auto operator<=>(const Path&) const = default;

    Path with(List other) const { return {owner, index, other}; }
    bool is_trigger() const { return list == List::trigger || list == List::stop; }
    bool is_parameter() const { return owner == Owner::parameter || owner == Owner::variable; }
};

Event& event_at(Story& story, const Path& path);
Parameter& parameter_at(Story& story, const Path& path);
Trigger& trigger_of(Story& story, const Path& path);
/// The conditions, actions or criteria among which the path's outermost clause stands.
std::vector<Clause>& list_at(Story& story, const Path& path);
Clause& clause_at(Story& story, const Path& path);

const Event& event_at(const Story& story, const Path& path);
const Parameter& parameter_at(const Story& story, const Path& path);
const Clause& clause_at(const Story& story, const Path& path);
story::Category category_at(const Story& story, const Path& path);

/// Also removes a group of conditions, or an initial event, that is left empty.
void remove_clause(Story& story, const Path& path);

/// A field of a clause. An event's or a group's settings, its actors and a sentence's text count as fields
/// too.
struct Field {
    story::FieldInfo info;
    std::string text;  ///< Its usual value, if it is left out.
};

/// Those of the event or the group that are neither its name nor its actors.
std::vector<Field> settings_at(const Story& story, const Path& path);
Field field_at(const Story& story, const Path& path, std::string_view name);
Field field_in(const Clause& clause, story::Category category, std::string_view name);
/// An empty text leaves the field out.
void set_field(Story& story, const Path& path, std::string_view name, const std::string& text);
void set_field(Clause& clause, std::string_view name, const std::string& text);

/// The name of the field that holds a sentence's text.
inline constexpr std::string_view sentence_field = "sentence";

}  // namespace nearmiss::editor
