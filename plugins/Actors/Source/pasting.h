#pragma once

#include <map>
#include <set>

#include "runtime/scenario/scenario.h"

// Actors with their events, taken from one scenario into the same or another.

namespace nearmiss::editor {

struct Excerpt {
    /// All the actors and the whole story, since what the events refer to is only settled in pasting.
    Scenario source;
    std::set<std::string> ids;
};

/// Those actors and their trailers.
Excerpt excerpt_of(const Scenario& scenario, std::set<std::string> ids);

struct Pasted {
    std::vector<std::string> ids;
    std::vector<std::string> events;
    std::vector<std::string> broken_events;       ///< They name an actor that the scenario lacks.
    std::vector<std::string> retriggered_events;  ///< They waited for an event that it lacks.
    std::vector<std::string> dropped_parameters;  ///< They set a start that the new one has replaced.
};

/// Adds the actors at `starts`, by their old ids, with their events and the parameters that these use. Places
/// and sketches move along. Taken names get a number, but a parameter with the same value is shared. A
/// reference to anybody else now means the scenario's own actor or event of that name.
Pasted paste(Scenario& scenario, Excerpt excerpt, const std::map<std::string, ActorState>& starts);

}  // namespace nearmiss::editor
