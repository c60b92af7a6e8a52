#pragma once

#include <set>
#include <string>

#include "runtime/scenario/scenario.h"

// What a scenario keeps when some of its actors are replaced or removed.

namespace nearmiss {

/// Copies the notes and the recordings of `before`. `same` has the ids that still name the same actors. A
/// note on any other becomes a general one, and its recorded track goes.
void keep_notes_and_recordings(const Scenario& before, const std::set<std::string>& same, Scenario& after);

/// Removes those actors with their tracks and events. Their notes stay, as general ones.
void remove_actors(Scenario& scenario, const std::set<std::string>& ids);

}  // namespace nearmiss
