#pragma once

#include "runtime/scenario/rollout.h"

namespace nearmiss {

/// A sketch counts as followed when its mean error is at most this many metres.
inline constexpr double sketch_tolerance = 0.3;

/// How far a track is from the points of a sketch, as they were drawn.
struct SketchError {
    int points = 0;  ///< How many were measured.
    double mean = 0;
    double worst = 0;
};

/// A timed point is measured to where the actor is at that time, and an untimed one to the path that it
/// drove. Left out are timed points outside the track's time, and untimed ones behind its start or beyond its
/// reach.
SketchError sketch_error(const Sketch& sketch, const Track& track);

}  // namespace nearmiss
