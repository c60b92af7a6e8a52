#pragma once

#include "runtime/scenario/scenario.h"

// What a layout writes is signed in its `origin`, so that a later layout can tell it from the user's edits. A
// signature outlasts the renaming of actors and events.

namespace nearmiss::scene {

/// Signs all of the story. `parts` have their actors.
void sign(Story& story, std::span<const Part> parts);

/// Whether a layout wrote it, edited since or not.
bool is_signed(const FileOrigin& origin);
/// What a signed event does, such as "cuts in". No other event of its actor has that label.
std::string label_of(const Event& event);
/// Whether the layout that wrote these initial actions gave their actor an event with that label.
bool had_event(const Event& start, const std::string& label);

/// Tells whether what is signed is still as it was written.
class Signatures {
public:
    Signatures(const Story& story, std::span<const Part> parts);

    std::string of(const Event& event) const;
    std::string of(const Clause& initial_action) const;
    std::string of(const Trigger& stop) const;

    template <class Signed>
    bool is_unedited(const Signed& value) const {
        return value.origin.key == of(value);
    }
    bool is_unedited(const Trigger& stop) const;

private:
    std::string text_of(const Clause& clause) const;
    std::string text_of(const Trigger& trigger) const;
    std::string stable_name(const std::string& name) const;

    std::map<std::string, std::string> stable_names_;  ///< Of actors and events.
};

}  // namespace nearmiss::scene
