#pragma once

#include "plugins/Search/Source/shrink/reduction.h"

namespace nearmiss::search {

/// In traffic where everybody reacts to everybody, few actors can go, and trying each takes hundreds of
/// rollouts. A quick effort gives up then, since other reductions may make the rest easy.
enum class Effort { quick, thorough };

/// Removes actors. After a thorough effort, each that is left is needed for the failure.
void remove_needless_actors(Reduction& reduction, Effort effort);
/// Likewise the events that are played.
void remove_needless_events(Reduction& reduction);

/// An actor may be needed only because others react to it. This gives those others their tracks as
/// manoeuvres, and removes actors again. It changes nothing unless one goes. Returns the ids of those that
/// keep a manoeuvre.
std::vector<std::string> remove_actors_by_replaying(Reduction& reduction);

}  // namespace nearmiss::search
