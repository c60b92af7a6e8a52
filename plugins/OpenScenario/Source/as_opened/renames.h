#pragma once

#include "plugins/OpenScenario/Source/read/contents.h"

// The edits of an opened scenario are its differences from what its file says. A name that the user changed
// would make every use of it differ, so what was read is first given the present names.

namespace nearmiss::openscenario {

/// The id of each actor that has an entity, by the key of that <ScenarioObject> or <Trailer>.
std::map<std::string, std::string> actors_by_key(const Story& story);

/// Gives the actors that were read the ids that they have in `edited`. One that is gone from it gets an id
/// that no actor can have.
void adopt_actor_ids(Scenario& read, const Story& edited);

/// Likewise for the uses of parameters. One that is gone leaves its value. Returns what has replaced each
/// that was renamed or is gone, by its name in the file.
story::Values adopt_parameter_names(Story& read, const Story& edited);

/// Likewise for events, groups and variables.
void adopt_other_names(Story& read, const Story& edited);

/// The one that comes from the same place in the file. Null if there is none.
template <class List>
auto* counterpart(List& list, const FileOrigin& origin) {
    const auto found = std::ranges::find_if(
        list, [&](const auto& each) { return !origin.key.empty() && each.origin.key == origin.key; });
    return found == list.end() ? nullptr : &*found;
}

}  // namespace nearmiss::openscenario
