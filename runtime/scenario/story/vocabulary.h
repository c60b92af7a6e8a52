#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "runtime/scenario/story/story.h"
#include "runtime/scenario/story/units.h"

// The kinds of clause that a story is made of. docs/stories.md describes them for users.

namespace nearmiss::story {

/// What a clause is for. The last four are parts of other clauses.
enum class Category { condition, action, criterion, place, route, path, item };

enum class FieldType { number, integer, flag, choice, text, actor, actors, event, light, variable };

struct FieldInfo {
    std::string_view name;
    FieldType type = FieldType::number;
    Quantity quantity = Quantity::none;
    std::string_view usual;  ///< Its value where a clause leaves it out. Empty if it then has none.
    std::vector<std::string_view> choices;
    bool is_required = false;
    bool is_never_negative = false;
};

struct PartInfo {
    std::string_view role;
    Category category{};
    bool is_required = false;
    bool is_list = false;
};

/// One way to say a clause, such as "brakes at {rate}". A gap names a field or the role of a part.
struct Form {
    std::string_view sentence;
    /// What a new clause of this form starts with. The form fits a clause that has a value for each gap, and
    /// these very values in the fields that are no gaps.
    std::vector<std::pair<std::string_view, std::string_view>> fields;
    bool is_offered = true;  ///< In the editor's menus.
};

/// Which of an actor's controls an action takes from the traffic model.
enum class Takes { nothing, speed, steering, both };

struct KindInfo {
    std::string_view name;
    Category category{};
    std::vector<Form> forms;  ///< The first that fits is shown, or else the last.
    std::vector<FieldInfo> fields;
    std::vector<PartInfo> parts;
    Takes takes = Takes::nothing;
    bool is_global = false;  ///< An action that needs no actor.

    /// Null if there is none.
    const FieldInfo* field(std::string_view field_name) const;
    const PartInfo* part(std::string_view role) const;
};

/// The kinds of action that hold a `Direction`, in the order of its alternatives.
inline constexpr auto direction_kinds =
    std::to_array<std::string_view>({"", "sketch", "sentence", "behaviour", "manoeuvre"});

/// Whether a "$" in the field begins a parameter. A name is taken as it stands.
constexpr bool is_evaluated(const FieldInfo& field) {
    return field.type != FieldType::event && field.type != FieldType::variable &&
           field.type != FieldType::actor && field.type != FieldType::actors && field.name != "what" &&
           field.name != "name" && field.name != "action";
}

std::span<const KindInfo> all_kinds();
/// Throws an `Error` if there is no such kind.
const KindInfo& kind_of(const Clause& clause, Category category);

/// The field's text, or its usual value. Empty if it has neither.
std::string_view field_of(const Clause& clause, Category category, std::string_view name);
/// Null if there is none.
const Clause* part_of(const Clause& clause, std::string_view role);

const Form& form_of(const Clause& clause, Category category);
/// A new clause with the form's fields. Its actors, events and places are still to be filled in.
Clause clause_of(const KindInfo& kind, const Form& form);
/// The names between braces, in order.
std::vector<std::string_view> gaps_in(std::string_view sentence);

/// The lines of a field of type `actors`.
std::vector<std::string> ids_in(std::string_view field);
std::string field_of_ids(std::span<const std::string> ids);

}  // namespace nearmiss::story
