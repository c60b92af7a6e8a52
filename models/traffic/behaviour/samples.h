#pragma once

#include "models/traffic/behaviour/behaviour_vae.h"
#include "models/traffic/learning/library.h"

namespace nearmiss::traffic {

/// A track of a recording, from a frame that is a multiple of `token_frames`.
struct Stretch {
    int recording = 0;
    int actor = 0;
    int frame = 0;
};

/// Up to `count` stretches that last as long as a behaviour, of road users that move, in order.
std::vector<Stretch> moving_stretches(const Library& library, int count, Random& random);

/// What the VAE learns from.
struct MotionSamples {
    std::vector<Motion> motions;
    std::vector<float> views;  ///< For each, the own part of the observation at its start.
};

/// Logged motions and, so that any behaviour can be encoded, a few made-up ones.
MotionSamples motion_samples(const Job& job, Split split, int count, const Progress& progress);

}  // namespace nearmiss::traffic
