#pragma once

#include <span>

#include "plugins/OpenScenario/Source/story/export_context.h"

namespace nearmiss::openscenario {

/// What one entity does in the file.
struct ActorScript {
    std::vector<Clause> initial;  ///< Its `body` comes first.
    /// By the index of each of its events. Those that need no actor are among them.
    std::map<std::size_t, std::vector<Clause>> actions;
    /// The events whose motion is a track, or no longer there, so that they end at another time.
    std::set<std::size_t> replaced;
    std::vector<Event> added;
};

/// `initial` are its initial actions, and `events` the indices of its events in the story.
ActorScript script_of(ExportContext& context, const Actor& actor, std::vector<Clause> initial,
                      std::span<const std::size_t> events);

}  // namespace nearmiss::openscenario
