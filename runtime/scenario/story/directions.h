#pragma once

#include <set>
#include <span>

#include "runtime/scenario/rollout.h"
#include "runtime/scenario/story/story.h"

// Sketches, sentences, behaviours and manoeuvres as events.

namespace nearmiss {

/// `direction` is not empty.
Clause action_of(Direction direction);
/// Fires from that frame on. Empty for frame 0.
Trigger trigger_at(int frame);
/// The frame from which the event's trigger holds, if that depends on nothing but a literal time.
std::optional<int> fixed_frame_of(const Event& event);

/// A direction in a story, for as long as that is not changed.
struct DirectionRef {
    const Event* event = nullptr;
    const Direction* direction = nullptr;
    std::optional<int> frame;  ///< From `fixed_frame_of`. An actor that appears later begins it then.
};

/// In the order of the events.
std::vector<DirectionRef> directions_of(const Story& story, std::string_view actor);
/// All actors' directions, found in one pass.
std::map<std::string, std::vector<DirectionRef>, std::less<>> directions_by_actor(const Story& story);

/// The actor's last direction of that kind. Null if it has none.
template <class Kind>
const Kind* last_direction(const Story& story, std::string_view actor) {
    const Kind* last = nullptr;
    for (const DirectionRef& each : directions_of(story, actor)) {
        if (const Kind* found = std::get_if<Kind>(each.direction)) last = found;
    }
    return last;
}

/// Whether any action tells the actor how to move.
bool is_directed(const Story& story, std::string_view actor);
/// The ids of all for whom that holds, found in one pass.
std::set<std::string, std::less<>> directed_actors(const Story& story);

/// Gives the actor the direction from `frame` on, in place of its directions that begin at that fixed time or
/// later. An empty direction only removes those. The moves that a prompt or an opened file gave the actor go
/// too, unless `played`, the records of the last rollout, show that they began earlier. The user's own
/// events stay.
void direct(Story& story, const std::string& actor, Direction direction, int frame = 0,
            std::span<const EventRecord> played = {});

/// An event for a direction, named after its actor and kind. Unlike `direct`, it looks at no other event.
Event direction_event(const std::string& actor, Direction direction, int frame = 0);

struct TimedDirection {
    int frame = 0;
    std::string actor;
    const Direction* direction = nullptr;
};

/// If the story does nothing but begin directions at fixed times, those in the order of their frames. Such a
/// story needs no trigger tested, so a GPU can play it.
std::optional<std::vector<TimedDirection>> timetable_of(const Story& story);

}  // namespace nearmiss
