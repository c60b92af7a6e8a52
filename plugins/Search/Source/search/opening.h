#pragma once

#include "runtime/scenario/scenario.h"
#include "runtime/story/roads.h"

namespace nearmiss::search {

/// When a search may take an actor over, and what the actor was doing then.
struct Opening {
    const Actor* actor = nullptr;
    const Track* calm = nullptr;
    /// By then its own events have finished, or those without an end have begun.
    int first_frame = 0;
    int last_frame = 0;
    int directed_until = 0;  ///< The frame in which its sketch or manoeuvre ends.
    /// Where to send it, if it turned at a fork at which an exact action would take it straight on.
    std::optional<Pose> destination;
};

/// For a track of the last rollout of `calm`. Nothing if the actor is to be left alone, or is never free.
std::optional<Opening> opening_of(const Scenario& calm, const Track& track, const story::Roads& roads);

}  // namespace nearmiss::search
