#pragma once

#include "runtime/scenario/scenario.h"
#include "runtime/story/roads.h"

namespace nearmiss::search {

/// When a search may add actions for an actor, and what the story does with it.
struct Opening {
    const Actor* actor = nullptr;
    const Track* calm = nullptr;
    /// The frames in which a change of speed, or a swerve, would cut none of its own actions short. Only the
    /// second may be empty.
    std::vector<int> speed_frames;
    std::vector<int> swerve_frames;
    int steered_until = 0;  ///< The frame until which the story gives it its path.
    /// Conditions that hold once its own events no longer need it.
    std::vector<Clause> is_released;
    /// Where to send it, if it turned at a fork at which an exact action would take it straight on.
    std::optional<Pose> destination;
};

/// For a track of the last rollout of `calm`. Nothing if the actor is to be left alone, or is never free.
std::optional<Opening> opening_of(const Scenario& calm, const Track& track, const story::Roads& roads);

}  // namespace nearmiss::search
