#pragma once

#include "models/scene/net/denoiser.h"

namespace nearmiss::scene {

/// For each scene, the mean of `values` [scenes, tokens] where `mask` is true.
inline Tensor mean_over(const Tensor& values, const Tensor& mask) {
    return (values * mask).sum(1) / mask.sum(1).clamp_min(1);
}

/// Beside the actors' weight of 1.
struct LossWeights {
    double lanes = 0;
    double collisions = 0;
};

Tensor diffusion_loss(Denoiser& denoiser, Autoencoder& autoencoder, const Conditioning& given,
                      LossWeights weights);

}  // namespace nearmiss::scene
