#pragma once

#include "runtime/core/json.h"
#include "runtime/scenario/scenario.h"

// Versions 1 and 2 of the file kept a direction inside its actor. It is read as an event, in any version.

namespace nearmiss {

/// The direction in the JSON of `actor`, after the manoeuvre that leads up to it, if there is one.
std::vector<Event> events_in_actor(const Json& json, const Actor& actor);

/// Works out when each direction began and ended in the simulated rollouts, which those versions did not
/// store.
void add_event_records(Scenario& scenario);

}  // namespace nearmiss
