#pragma once

#include "plugins/OpenScenario/Source/as_opened/source_editor.h"
#include "plugins/OpenScenario/Source/read/contents.h"
#include "plugins/OpenScenario/Source/story/story_file.h"
#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss::openscenario {

/// What the steps that write a user's edits into the file share. An edit is a difference between `scenario`
/// and `baseline`, which is what the file says with the present parameters and actor ids.
class Edits {
public:
    /// All three outlive this. `contents.scenario` is the baseline.
    Edits(const Scenario& edited, const Contents& contents, SourceEditor& source_editor);

    /// The <ScenarioObject> or <Trailer> of an actor of `scenario`. Null if the file has none.
    const Element* entity_of(const std::string& id) const;
    const ClauseWriter& writer() const { return writer_; }

    /// Whether it has one element that means the same. `before` is what it was, and may be null.
    bool can_write(const Clause* before, const Clause& clause, story::Category category, const Event* event);
    /// These two throw an `Error` unless it can be written. `event` is null for a condition.
    Markup written(const Clause& clause, story::Category category, const Event* event);
    void change(const Element& element, const Clause& before, const Clause& after, story::Category category,
                const Event* event);

    /// The root of the whole scenario as the test export writes it, from which new parts are taken. It has
    /// programs only for the lights that were edited.
    pugi::xml_node exported();
    bool has_exported() const { return exported_.has_value(); }
    /// The first thing that it leaves out and that the file did not have. Empty if there is none.
    std::string loss() const;

    const Scenario& scenario;
    const Scenario& baseline;
    SourceEditor& editor;
    const int minor;    ///< Of the version that is written.
    const Names names;  ///< Of the entities, by the ids of both scenarios.
    const std::vector<SignalProgram> edited_lights;
    bool has_new_names = false;              ///< An entity or a parameter has been renamed or removed.
    std::set<std::string> deleted_entities;  ///< The names that no entity has any more.

private:
    pugi::xml_node write(const ClauseWriter& writer, const Clause& clause, story::Category category,
                         const Event* event, const Names& references);
    const ClauseWriter& writer_for(const Clause* before, story::Category category, const Event* event);
    void adapt(pugi::xml_node element, const Names& references) const;

    bool is_left_handed_;
    std::map<std::string, const Element*> entities_;
    ClauseWriter writer_;
    ClauseWriter newest_writer_;
    /// What the file calls an event, a group or an action, by what the writer calls it.
    Names old_references_;
    Names references_;
    pugi::xml_document scratch_;
    std::optional<StoryFile> exported_;
};

/// Of a <ScenarioObject> or a <Trailer>, as it was read.
std::string name_in_file(const Element& entity, const SourceEditor& editor);

/// The story, without its source, with each of the file's parameters in the unit that the file has it in.
Story in_declared_units(const Story& edited);

/// Says that an edit cannot be written into the file, and what to do instead.
Error refusal(std::string_view cause);

/// The attributes that name an entity.
inline constexpr std::array entity_attributes{"entityRef", "masterEntityRef", "trailerRef"};

// The steps, in the order in which they are taken.
/// `replacements` are from `adopt_parameter_names`.
void write_parameter_names(Edits& edits, const story::Values& replacements);
void write_entities(Edits& edits);
void write_initial_actions(Edits& edits);
void write_events(Edits& edits);
void write_declarations(Edits& edits);
/// `declared` are the file's parameters with its own values, after `adopt_parameter_names`.
void write_parameter_values(Edits& edits, std::span<const Parameter> declared);

/// The <ParameterDeclaration> of one of the file's own parameters. Null if there is none.
const Element* declaration_of(const Element& root, std::string_view name);

}  // namespace nearmiss::openscenario
