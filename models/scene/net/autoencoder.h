#pragma once

#include <span>

#include "models/scene/features.h"
#include "models/scene/net/layers.h"

namespace nearmiss::scene {

/// Scenes as one row of tokens each: lanes, then actors, then padding.
struct Tokens {
    Tensor is_lane;   ///< [scenes, tokens]
    Tensor is_actor;  ///< [scenes, tokens]
    Tensor rows;      ///< [scenes, tokens, lane_features]. An actor's row is padded with zeros.

    Tensor present() const { return is_lane | is_actor; }
};

Tokens tokens_of(std::span<const SceneRows* const> scenes, torch::Device device);

/// One kind of element to and from its latent: principal components, plus what the encoder learns to add.
class Codec : public Net {
public:
    explicit Codec(int features);
    /// Takes the principal components of `rows`. Each is divided by the root of its deviation, which leaves
    /// the coarse ones larger, so that diffusion settles them first.
    void fit(const Tensor& rows);

    Tensor components(const Tensor& rows) const;
    Tensor encode(const Tensor& rows);
    /// What to add to a latent to move its actor by `metres` [..., 2].
    Tensor shift(const Tensor& metres) const { return metres.matmul(to_latent_.narrow(0, 0, 2)); }
    /// The linear part of decoding, padded to `lane_features`.
    Tensor outline(const Tensor& latents) const;

private:
    Tensor mean_;
    Tensor to_latent_;
    Tensor from_latent_;
    std::shared_ptr<Mlp> residual_;
};

/// One latent for each lane and actor. Encoding looks at one element, so a held latent means the same in
/// any scene; decoding looks at all the lanes, to line them up and to find their links.
class Autoencoder : public Net {
public:
    struct Decoded {
        Tensor rows;
        Tensor link_logits;  ///< [scenes, from, to]
        Tensor states;       ///< The last layer's, for each token.
    };

    Autoencoder();
    Tensor encode(const Tokens& tokens);
    Tensor outline(const Tensor& latents, const Tokens& tokens) const;
    Decoded decode(const Tensor& latents, const Tokens& tokens);

    std::shared_ptr<Codec> lanes;
    std::shared_ptr<Codec> actors;

private:
    Tensor link_logits(const Tensor& rows, const Tensor& states);

    torch::nn::Linear in_;
    Tensor pair_bias_;
    std::array<std::shared_ptr<Layer>, 2> layers_;
    torch::nn::Linear out_;
    torch::nn::Linear link_gaps_;
    torch::nn::Linear link_ends_;
    torch::nn::Linear link_out_;
};

/// `side_by_side_width` wide, with `is_lane` and `is_actor` in the last two columns.
Tensor side_by_side(const Tensor& latents, const Tokens& tokens);

}  // namespace nearmiss::scene
