#pragma once

#include "kernels/dense.h"

// net/geometry.h without LibTorch, for one scene.

namespace nearmiss::scene {

/// The rows of a scene's tokens: lanes, and then actors.
struct Outline {
    kernels::Rows rows;
    int lanes = 0;
    int tokens = 0;
};

/// Writes `pair_features` rows of pairs for each token, padded, and a row of hints.
void relate(const Outline& outline, float blur, kernels::Rows pairs, kernels::Rows hints,
            kernels::Arena& arena);

/// Writes x and y of each actor's separation to its token's row.
void separate(const Outline& outline, float slack, kernels::Rows metres, kernels::Arena& arena);

}  // namespace nearmiss::scene
