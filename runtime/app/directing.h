#pragma once

#include "runtime/scenario/scenario.h"
#include "runtime/scenario/story/directions.h"

// Gives an actor its directions, one at a time. The editor and the command line both do so through these
// calls.

namespace nearmiss {

/// Which of an actor's directions is meant, and when it is to start.
struct DirectionTarget {
    std::string actor;
    std::string event;  ///< Empty for a direction that is still to be added.
    Trigger trigger;
};

DirectionTarget target_of(const std::string& actor, const DirectionRef& direction);
/// The actor's last direction or, if it has none, a new one that starts with it.
DirectionTarget last_target(const Story& story, const std::string& actor);
/// Null for one that is still to be added.
const Direction* direction_at(const Story& story, const DirectionTarget& target);

/// Puts the direction and the target's trigger into the target's event, and returns the name that this then
/// has. The event's other actions and actors keep what they had. An empty direction removes the one that was
/// there. An actor's first sketch, sentence or behaviour replaces, as `direct` does, what a prompt or a file
/// told it.
std::string set_direction(Scenario& scenario, const DirectionTarget& target, Direction direction);

/// Fires when that event has ended.
Trigger trigger_after(const std::string& event);
/// Fires when the actor's direction before the target has ended. None if there is no such direction.
std::optional<Trigger> trigger_after_previous(const Story& story, const DirectionTarget& target);
/// Fires when the ego's box is within `metres` of the other's.
Trigger trigger_within(double metres, const std::string& other);

/// The frame in which the event first began in the rollout.
std::optional<int> first_start_of(const Rollout& rollout, std::string_view event);

/// Its fixed frame, or else the one in which it first began in the rollout.
std::optional<int> first_start_of(const Rollout& rollout, const DirectionRef& direction);

struct CurrentDirection {
    DirectionRef direction;
    bool has_begun = false;
};

/// The one that began last by `frame` or, if none has, the first. `directions` is not empty.
CurrentDirection current_direction(std::span<const DirectionRef> directions, const Rollout& rollout,
                                   int frame);

}  // namespace nearmiss
