#include "models/scene/net/diffusion_loss.h"

namespace nearmiss::scene {

Tensor diffusion_loss(Denoiser& denoiser, Autoencoder& autoencoder, const Conditioning& given,
                      LossWeights weights) {
    const Tokens& tokens = given.tokens;
    const Tensor clean = autoencoder.encode(tokens);
    const std::int64_t scenes = clean.size(0);
    const Tensor time =
        ((torch::arange(scenes, clean.options()) + torch::rand({scenes}, clean.options())) / scenes)
            .pow(time_power);
    const NoiseLevel level(time);
    const Tensor noise = torch::randn_like(clean);
    const Tensor held = given.held.unsqueeze(2);
    const Tensor noisy = torch::where(held, clean, level.signal * clean + level.noise * noise);
    const Tensor velocity = denoiser.forward(noisy, time, given, autoencoder);

    const Tensor errors = (velocity - (level.signal * noise - level.noise * clean)).square().mean(2);
    const Tensor estimate = torch::where(held, clean, level.signal * noisy - level.noise * velocity);
    const std::int64_t first_actor = tokens.is_lane.sum(1).min().item<std::int64_t>();
    const Tensor collisions = collision_penalty(autoencoder.actors->outline(estimate.slice(1, first_actor)),
                                                tokens.is_actor.slice(1, first_actor));
    return (weights.lanes * mean_over(errors, tokens.is_lane & ~given.held) +
            mean_over(errors, tokens.is_actor & ~given.held) +
            weights.collisions * (1 - level.noise.flatten()) * collisions)
        .mean();
}

}  // namespace nearmiss::scene
