#pragma once

#include <optional>

#include "models/common/plain_weights.h"
#include "models/scene/architecture.h"
#include "models/scene/tuned/relations.h"

namespace nearmiss::scene {

/// One scene on its way out of the noise. Its tokens are lanes, and then actors.
struct Draft {
    kernels::Rows latents;
    int lanes = 0;
    int tokens = 0;
    const bool* held = nullptr;
};

/// What the denoiser is told of a scene.
struct Guide {
    const std::int64_t* codes = nullptr;
    int crop = 0;
    kernels::Rows text;
    int words = 0;
};

/// net/denoiser.h without LibTorch, for sampling on a CPU. Safe to share between threads.
class TunedDenoiser {
public:
    /// `recipe` is that of `Denoiser`, and `prefix` where its tensors are in `file`.
    TunedDenoiser(const Json& recipe, const TensorFile& file, const std::string& prefix,
                  const TensorFile& autoencoder, kernels::Precision precision);

    /// Writes a row for each token.
    void predict(const Draft& draft, const Guide& guide, double time, kernels::Rows velocity) const;

    /// Moves the actors that are not held away from those that they overlap, once.
    void keep_apart(const Draft& draft) const;

private:
    class Pass;
    struct TextAttention {
        kernels::Dense query, key_value, summary_key_value, out;
        std::span<float> summary;
        float gate = 0;
    };
    struct Layer {
        kernels::Dense modulation, in, out, up, down;
        std::span<const float> pair_bias;
        std::optional<TextAttention> cross;
    };

    Outline outline_of(const Draft& draft, kernels::Arena& arena) const;

    kernels::Arena arena_;
    int width_;
    Fusion fusion_;
    kernels::Dense lane_outline_, actor_outline_;
    std::span<const float> actor_to_latent_;
    kernels::Dense in_, label_in_, label_out_, text_in_, final_modulation_, out_;
    std::span<const float> lane_ranks_;
    std::vector<Layer> layers_;
};

}  // namespace nearmiss::scene
