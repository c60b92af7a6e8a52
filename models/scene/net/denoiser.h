#pragma once

#include "models/scene/net/geometry.h"
#include "models/scene/net/text.h"
#include "runtime/core/json.h"

namespace nearmiss::scene {

/// The cosine schedule: at `time` in [0, 1], noisy = signal · clean + noise · ε.
struct NoiseLevel {
    Tensor signal;  ///< [scenes, 1, 1]
    Tensor noise;

    explicit NoiseLevel(const Tensor& time);
};

/// Times are drawn, and sampling steps are spaced, as this power of a uniform number.
inline constexpr double time_power = 1.5;

struct Conditioning {
    Tokens tokens;
    Tensor held;   ///< [scenes, tokens]: these latents are clean, and stay as they are.
    Tensor codes;  ///< [scenes, topic_count]
    Tensor crop;   ///< [scenes]: a `CropType`.
    TextBatch text;
};

/// What stands for no text: one token of zeros.
Tensor no_text();

/// Tokens attend to the text's tokens and, through a gate that starts shut, to a learned summary of them.
class CrossGlobalAttention : public Net {
public:
    CrossGlobalAttention(int width, bool has_summary);
    Tensor forward(const Tensor& tokens, const Tensor& text, const Tensor& hidden);

private:
    bool has_summary_;
    torch::nn::Linear query_;
    torch::nn::Linear key_value_;
    torch::nn::Linear summary_key_value_;
    torch::nn::Linear out_;
    Tensor summary_;
    Tensor gate_;
};

/// A transformer layer whose norms are shifted and scaled by the noise level and the facts.
class DenoiserLayer : public Net {
public:
    struct Context {
        Tensor label;
        Relations relations;
        Tensor hidden_tokens;
        Tensor text;
        Tensor hidden_text;
    };

    /// With `Fusion::concatenation`, it does not look at the text.
    DenoiserLayer(int width, Fusion fusion);
    Tensor forward(Tensor tokens, const Context& context);

private:
    torch::nn::Linear modulation_;
    Tensor pair_bias_;
    std::shared_ptr<SelfAttention> attention_;
    std::shared_ptr<CrossGlobalAttention> cross_;
    std::shared_ptr<Mlp> mlp_;
};

class Denoiser : public Net {
public:
    /// Reads "width", "layers" and "fusion".
    explicit Denoiser(const Json& recipe)
        : Denoiser(recipe.at("width"), recipe.at("layers"), recipe.at("fusion")) {}
    /// Predicts v = signal · ε − noise · clean.
    Tensor forward(const Tensor& latents, const Tensor& time, const Conditioning& given,
                   const Autoencoder& autoencoder);

private:
    Denoiser(int width, int layers, Fusion fusion);

    Fusion fusion_;
    torch::nn::Linear in_;
    torch::nn::Linear label_in_;
    torch::nn::Linear label_out_;
    torch::nn::Linear text_in_;
    Tensor lane_ranks_;
    std::vector<std::shared_ptr<DenoiserLayer>> layers_;
    torch::nn::Linear final_modulation_;
    torch::nn::Linear out_;
};

}  // namespace nearmiss::scene
