#pragma once

#include <string>

#include "plugins/OpenScenario/Source/story/clause_writer.h"

// OpenSCENARIO has no criteria, no units and no optional events. They are written as JSON in one XML comment,
// which every version allows and no other player reads.

namespace nearmiss::openscenario {

/// What became of a story in a file that was written whole.
struct Rewriting {
    std::vector<std::string> losses;
    /// By the event's name, the triggers that the file says in other conditions. They are read back in place
    /// of those, for as long as nobody edits them in the file.
    std::map<std::string, Trigger> triggers;
    pugi::xml_node root;
};

/// What stands between "<!--" and "-->". It begins with `annotations_mark`.
std::string annotations_of(const Story& story, const Names& entities = {}, const Rewriting& rewriting = {});
inline constexpr std::string_view annotations_mark = " Nearmiss story: ";

/// Gives a story that was read from `file_bytes` what the comment in them says, if there is one. Throws an
/// `Error`, and leaves the story alone, if the comment cannot be understood.
void apply_annotations(std::string_view file_bytes, Story& story);

/// The `losses` that the file's comment was written with.
std::vector<std::string> losses_in(std::string_view file_bytes);

}  // namespace nearmiss::openscenario
