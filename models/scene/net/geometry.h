#pragma once

#include "models/scene/net/autoencoder.h"

namespace nearmiss::scene {

/// What attention finds hard to work out for itself: which tokens are near each other, and how near.
struct Relations {
    /// [scenes, pair_features, tokens × tokens], each 1 when near and 0 when far: end to start, start to end,
    /// start to start, end to end, and middle to anywhere. An actor is a point.
    Tensor pairs;
    /// [scenes, tokens, hint_features]. For a lane, the way from each end to the lanes that might continue
    /// it; for an actor, the way to the nearest lane, that lane's direction, how far off it is, and its
    /// `separation`.
    Tensor hints;
};

/// `blur` [scenes] is about how far, in metres, the rows are from the truth. Passes no gradient.
Relations relations_of(const Tensor& rows, const Tokens& tokens, const Tensor& blur);

/// [scenes, tokens, 2]: how far each actor should move along its heading for a gap to those that it overlaps.
/// Boxes count as `slack` [scenes] metres wider.
Tensor separation(const Tensor& rows, const Tensor& is_actor, const Tensor& slack);

/// The attention bias that `weights` [heads, pair_features] make of the pairs, with padding hidden.
Tensor bias_from(const Tensor& weights, const Relations& relations, const Tensor& hidden);

/// The paper's collision penalty for each scene, from actors' rows. Only their centres get a gradient.
Tensor collision_penalty(const Tensor& rows, const Tensor& is_actor);

}  // namespace nearmiss::scene
