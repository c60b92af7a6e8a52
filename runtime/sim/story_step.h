#pragma once

#include "runtime/sim/story_state.h"

// The stories' part of a step, in the order in which the stepper calls it.

namespace nearmiss {

/// `frame` is frame 0, with the actors at their starts.
void begin_stories(const Batch& batch, bool has_traffic, Frame& frame);
/// Fills in what the driver is told.
void command_actors(const Batch& batch, Frame& frame);
/// When the driver has moved the others.
void merge_moves(const Batch& batch, Frame& frame);
/// When the next frame is final.
void observe_frame(const Batch& batch, Frame& frame);

/// Adds the events, lights and notes of a run's story to its rollout.
void explain_story(const Batch& batch, std::size_t index, const Frame& last, Rollout& rollout);

/// Whether the story names the actor, and whether it leaves its appearing to `Actor::first_frame`.
bool is_in_story(const StoryState::OfRun& run, int actor);
bool appears_on_time(const StoryState::OfRun& run, int actor);

/// Whether any actor of the batch can be the traffic model's within `length`.
bool needs_traffic(const Batch& batch, RolloutLength length);

}  // namespace nearmiss
