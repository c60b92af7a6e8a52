#pragma once

#include "plugins/OpenScenario/Source/as_opened/source_editor.h"
#include "plugins/OpenScenario/Source/read/contents.h"

namespace nearmiss::openscenario {

/// The file that a scenario was opened from, with the user's edits written into its text.
class EditedFile {
public:
    /// `scenario` outlives this. Throws an `Error` for an edit that the file cannot hold.
    explicit EditedFile(const Scenario& scenario);

    /// What the file said before the edits, with the present values of its parameters.
    const Contents& contents() const { return contents_; }
    SourceEditor& editor() { return *editor_; }
    /// Whether anything has changed but the values of parameters.
    bool has_more_than_values() const { return has_more_than_values_; }
    /// What the edited text says, without a road. Nothing if it is as it came.
    const std::optional<Scenario>& read_back() const { return read_back_; }
    /// What the actors of the scenario are called in `read_back`, by id.
    const std::map<std::string, std::string>& ids_read_back() const { return ids_read_back_; }

private:
    StorySource source_;
    Contents contents_;
    std::optional<SourceEditor> editor_;
    bool has_more_than_values_ = false;
    std::optional<Scenario> read_back_;
    std::map<std::string, std::string> ids_read_back_;
};

}  // namespace nearmiss::openscenario
