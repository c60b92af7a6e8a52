#include "models/scene/net/denoiser.h"

#include "models/common/net/training.h"

namespace nearmiss::scene {
namespace {

Tensor modulated(const Tensor& tokens, const Tensor& shift, const Tensor& scale) {
    return torch::addcmul(shift, normalised(tokens), scale + 1);
}

Tensor label_features_of(const Tensor& time, const Conditioning& given) {
    const auto counted = [](const Tensor& mask) {
        return waves(mask.sum(1).to(torch::kFloat32), count_waves);
    };
    const Tensor lanes_held = (given.held & given.tokens.is_lane).any(1, true);
    return torch::cat(
        {one_hot_facts(given.codes), waves(time.sqrt(), time_waves),
         counted(given.tokens.is_lane & ~given.held), counted(given.tokens.is_actor & ~given.held),
         torch::one_hot(given.crop, crop_type_count), lanes_held},
        1);
}

/// An actor's place in the order of `rows_of`, as a number and as a share.
Tensor actor_ranks(const Tensor& is_actor) {
    const Tensor rank = is_actor.cumsum(1).to(torch::kFloat32);
    const Tensor share = (rank - 0.5) / is_actor.sum(1, true).clamp_min(1);
    return torch::cat({waves(rank, rank_waves), waves(share, share_waves)}, 2) * is_actor.unsqueeze(2);
}

}  // namespace

NoiseLevel::NoiseLevel(const Tensor& time)
    : signal((time * (pi / 2)).cos().view({-1, 1, 1})), noise((time * (pi / 2)).sin().view({-1, 1, 1})) {}

Tensor no_text() {
    return torch::zeros({1, text_width});
}

CrossGlobalAttention::CrossGlobalAttention(int width, bool has_summary)
    : has_summary_(has_summary),
      query_(linear("query", width, width)),
      key_value_(linear("key_value", width, 2 * width)),
      summary_key_value_(linear("summary_key_value", width, 2 * width)),
      out_(zero_linear("out", width, width)),
      summary_(table("summary", {1, summary_tokens, width}, 1)),
      gate_(table("gate", {1}, 0)) {}

Tensor CrossGlobalAttention::forward(const Tensor& tokens, const Tensor& text, const Tensor& hidden) {
    const Tensor queries = query_(tokens);
    const auto words = key_value_(text).chunk(2, 2);
    if (!has_summary_) return out_(attend(queries, words[0], words[1], 1, hidden));
    const Tensor asking = summary_.expand({text.size(0), -1, -1});
    const auto summary =
        summary_key_value_(normalised(asking + attend(asking, words[0], words[1], 1, hidden))).chunk(2, 2);
    return out_(attend(queries, words[0], words[1], 1, hidden) +
                gate_.tanh() * attend(queries, summary[0], summary[1], 1));
}

DenoiserLayer::DenoiserLayer(int width, Fusion fusion)
    : modulation_(zero_linear("modulation", width, 4 * width)),
      pair_bias_(table("pair_bias", {attention_heads, pair_features}, 0.4)),
      attention_(part<SelfAttention>("attention", width, attention_heads)),
      cross_(fusion == Fusion::concatenation
                 ? nullptr
                 : part<CrossGlobalAttention>("cross", width, fusion == Fusion::cross_global)),
      mlp_(part<Mlp>("mlp", width, 3 * width, width)) {}

Tensor DenoiserLayer::forward(Tensor tokens, const Context& context) {
    const auto by = modulation_(context.label).to(torch::kFloat32).unsqueeze(1).chunk(4, 2);
    tokens = tokens + attention_->forward(modulated(tokens, by[0], by[1]),
                                          bias_from(pair_bias_, context.relations, context.hidden_tokens));
    if (cross_) tokens = tokens + cross_->forward(normalised(tokens), context.text, context.hidden_text);
    return tokens + mlp_->forward(modulated(tokens, by[2], by[3]));
}

Denoiser::Denoiser(int width, int layers, Fusion fusion)
    : fusion_(fusion),
      in_(linear("in", token_features, width)),
      label_in_(linear("label_in", label_features, 2 * width)),
      label_out_(linear("label_out", 2 * width, 2 * width)),
      text_in_(linear("text_in", text_width, width)),
      lane_ranks_(table("lane_ranks", {1, max_scene_lanes, width}, 0.4)),
      final_modulation_(zero_linear("final_modulation", width, 2 * width + 2 * latent_width)),
      out_(zero_linear("out", width, 2 * latent_width)) {
    for (int layer = 0; layer < layers; ++layer)
        layers_.push_back(
            part<DenoiserLayer>(fmt::format("layer{}", layer), width, fusion_in(layer, fusion)));
}

Tensor Denoiser::forward(const Tensor& latents, const Tensor& time, const Conditioning& given,
                         const Autoencoder& autoencoder) {
    const Tokens& tokens = given.tokens;
    const Tensor held = given.held.unsqueeze(2);
    const auto labels = label_out_(torch::silu(label_in_(label_features_of(time, given)))).chunk(2, 1);
    const DenoiserLayer::Context context{
        torch::silu(labels[0]),
        relations_of(autoencoder.outline(latents, tokens), tokens, metres_per_noise * NoiseLevel(time).noise),
        hiding(tokens.present()), text_in_(given.text.tokens), hiding(given.text.present)};

    // Tokens that are held come in no particular order, so they get no rank.
    Tensor states = in_(torch::cat({side_by_side(latents, tokens), context.relations.hints,
                                    actor_ranks(tokens.is_actor & ~given.held), held},
                                   2)) +
                    torch::constant_pad_nd(lane_ranks_, {0, 0, 0, latents.size(1) - max_scene_lanes}) *
                        (tokens.is_lane.unsqueeze(2) & ~held) +
                    labels[1].unsqueeze(1);
    if (fusion_ == Fusion::concatenation) {
        const Tensor present = given.text.present.unsqueeze(2);
        states = states + (context.text * present).sum(1, true) / present.sum(1, true);
    }
    {
        const MixedPrecision fast(latents.device());
        for (const auto& layer : layers_) states = layer->forward(states, context);
    }

    // The direct path from the latents spares the layers from copying noise, which most components are.
    const std::int64_t width = states.size(2);
    const auto by =
        final_modulation_(context.label).unsqueeze(1).split_with_sizes({width, width, 2 * latent_width}, 2);
    const auto kinds =
        (out_(modulated(states, by[0], by[1])) + 4 * by[2] * latents.repeat({1, 1, 2})).chunk(2, 2);
    return torch::where(tokens.is_lane.unsqueeze(2), kinds[0], kinds[1]);
}

}  // namespace nearmiss::scene
