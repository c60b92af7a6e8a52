#pragma once

#include <set>

#include "plugins/OpenScenario/Source/read/notes.h"
#include "runtime/scenario/scenario.h"
#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss::openscenario {

/// What the readers of clauses share: the scenario so far, and what the file's names stand for.
struct Context {
    const Element& root;
    Scenario& scenario;
    Notes& notes;
    int minor_version = 0;
    bool is_left_handed = false;                                 ///< As CARLA's coordinates are.
    std::map<std::string, std::string> ids;                      ///< Of the actors, by their entities' names.
    std::map<std::string, std::vector<std::string>> selections;  ///< The ids in each, by its name.
    std::set<std::string> variables;                             ///< The story's, and its parameters.

    /// The id of the entity that the attribute names.
    const std::string& actor(const Element& element, std::string_view attribute = "entityRef") const;
    /// Of those that an element's <EntityRef>s name, with selections spelt out.
    std::vector<std::string> actors_in(const Element& element) const;
    /// The parameter or variable that the element names. A local parameter becomes a variable of the story.
    const std::string& variable(const Element& element);
};

/// A clause that is being read. Each call sets one field, and marks what it takes as read.
class Draft {
public:
    Draft(story::Category category, std::string kind, const Element& element);

    /// A number or a text keeps its parameters. Throws an `Error` if the attribute is missing or unusable.
    Draft& take(std::string_view field, const Element& element, std::string_view attribute);
    Draft& take_if_given(std::string_view field, const Element& element, std::string_view attribute);
    /// By the attribute's word, in any letter case. A missing or unknown word counts as the first.
    Draft& choose(std::string_view field, const Element& element, std::string_view attribute,
                  std::initializer_list<std::pair<std::string_view, std::string_view>> choices);
    Draft& set(std::string_view field, std::string_view value);
    Draft& add(std::string role, Clause part);

    Clause clause;

private:
    const story::KindInfo& kind_;
};

/// What stands for an element that is not played. `is_broken` if the test cannot do without it.
Clause unsupported(const Element& element, std::string_view name, bool is_broken);

/// A field's text with the opposite sign.
std::string negated(const std::string& field);

/// Sets the fields `light` and `state` from a traffic signal's name and state.
void take_light(Draft& draft, const Element& element, Context& context);
/// Sets the field `rule`.
void take_rule(Draft& draft, const Element& element);
/// Sets the field `between` from a flag for free space.
void take_between(Draft& draft, const Element& element, std::string_view attribute = "freespace");

}  // namespace nearmiss::openscenario
