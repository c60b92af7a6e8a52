#pragma once

#include <vector>

#include "models/scene/features.h"

namespace nearmiss::scene {

/// One vector for each scene.
using Embeddings = std::vector<std::vector<float>>;

/// Between Gaussians that are fitted to the two sets.
double frechet_distance(const Embeddings& a, const Embeddings& b);

/// How closely scenes follow those that their captions describe, on centred embeddings.
struct Adherence {
    double ccs = 0;  ///< The mean cosine of a pair.
    double spg = 0;  ///< That, less the mean cosine of scenes that are no pair.
    double csc = 0;  ///< The correlation of the distances between scenes with those between their references.
};

Adherence adherence_of(const Embeddings& generated, const Embeddings& references);

/// In metres: the mean distance of each lane from the most alike of the other scene, at its ends and middle,
/// taken both ways.
double lane_distance(const SceneRows& a, const SceneRows& b);

}  // namespace nearmiss::scene
