#pragma once

#include "runtime/scenario/rollout.h"

namespace nearmiss {

/// A `Behaviour` has this many points, and this many frames between them.
inline constexpr int behaviour_points = 16;
inline constexpr int behaviour_stride = 5;
inline constexpr int behaviour_frames = behaviour_points * behaviour_stride;

/// What the track does from `frame` on, which it has to have.
std::vector<Vec2> motion_of(const Track& track, int frame);

/// The same, named after its actor. Throws an `Error` if the track has less than a second from `frame` on.
Behaviour behaviour_of(const Track& track, int frame);

/// The points of a behaviour, for an actor that is at `start` in `frame`.
Sketch laid_out(const std::vector<Vec2>& motion, const Pose& start, int frame);

}  // namespace nearmiss
