#pragma once

#include "plugins/Events/Source/layout/stage.h"

// A script as a story's actions, with plain numbers and at the times that the layout expects.

namespace nearmiss::scene {

Actor actor_of(const Stage& stage, const Player& player, std::string id);

/// The initial actions: its place, its speed and its route.
Event start_of(const Stage& stage, const Script& script, const std::string& id);

/// The steps that make each of its events.
std::vector<std::span<const Step>> steps_by_event(const Script& script);
/// The first begins at its time, and each other follows the one before.
std::vector<Event> events_of(const Stage& stage, const Script& script, const std::string& id);

/// Where a road user of that script is in `state`. In a junction, it names the road of the script's way.
Clause place_of(const Stage& stage, const Script& script, const ActorState& state,
                std::string role = "place");

}  // namespace nearmiss::scene
