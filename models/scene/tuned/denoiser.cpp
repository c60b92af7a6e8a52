#include "models/scene/tuned/denoiser.h"

#include "models/scene/features.h"

namespace nearmiss::scene {
namespace {

kernels::Dense outline_layer(const PlainWeights& codec, kernels::Arena& arena) {
    const std::span<const float> by_input = codec.values("from_latent", latent_width * lane_features);
    std::vector<float> by_output;
    for (int output = 0; output < lane_features; ++output) {
        for (int input = 0; input < latent_width; ++input)
            by_output.push_back(by_input[input * lane_features + output]);
    }
    return kernels::pack_dense(by_output, codec.values("mean", lane_features), arena);
}

}  // namespace

TunedDenoiser::TunedDenoiser(const Json& recipe, const TensorFile& file, const std::string& prefix,
                             const TensorFile& autoencoder, kernels::Precision precision)
    : width_(recipe.at("width")), fusion_(recipe.at("fusion")) {
    if (width_ < attention_heads || width_ > 4096 || width_ % attention_heads != 0)
        throw Error("is damaged: a denoiser cannot be {} wide", width_);
    const PlainWeights codecs(autoencoder, arena_), weights(file, arena_, prefix);
    lane_outline_ = outline_layer(codecs / "lanes", arena_);
    actor_outline_ = outline_layer(codecs / "actors", arena_);
    actor_to_latent_ = (codecs / "actors").values("to_latent", lane_features * latent_width);
    in_ = weights.dense("in", token_features, width_);
    label_in_ = weights.dense("label_in", label_features, 2 * width_);
    label_out_ = weights.dense("label_out", 2 * width_, 2 * width_);
    text_in_ = weights.dense("text_in", text_width, width_);
    final_modulation_ = weights.dense("final_modulation", width_, 2 * width_ + 2 * latent_width);
    out_ = weights.dense("out", width_, 2 * latent_width);
    lane_ranks_ = weights.values("lane_ranks", max_scene_lanes * width_);
    for (int index = 0; index < recipe.at("layers").get<int>(); ++index) {
        const PlainWeights own = weights / fmt::format("layer{}", index);
        // Training ran these in bfloat16 too.
        const auto dense = [&](const char* name, int inputs, int outputs) {
            return own.dense(name, inputs * width_, outputs * width_, precision);
        };
        layers_.push_back({dense("modulation", 1, 4), dense("attention.in", 1, 3),
                           dense("attention.out", 1, 1), dense("mlp.up", 1, 3), dense("mlp.down", 3, 1),
                           own.values("pair_bias", attention_heads * pair_features)});
        if (fusion_in(index, fusion_) == Fusion::concatenation) continue;
        layers_.back().cross = {dense("cross.query", 1, 1),
                                dense("cross.key_value", 1, 2),
                                dense("cross.summary_key_value", 1, 2),
                                dense("cross.out", 1, 1),
                                own.values("cross.summary", summary_tokens * width_),
                                std::tanh(own.values("cross.gate", 1).front())};
    }
}

Outline TunedDenoiser::outline_of(const Draft& draft, kernels::Arena& arena) const {
    constexpr int stride = kernels::padded(lane_features);
    const kernels::Rows rows{arena.room_for<float>(draft.tokens * stride).data(), stride};
    kernels::multiply(lane_outline_, draft.latents, draft.lanes, rows);
    kernels::multiply(actor_outline_, draft.latents.from(draft.lanes), draft.tokens - draft.lanes,
                      rows.from(draft.lanes));
    return {rows, draft.lanes, draft.tokens};
}

void TunedDenoiser::keep_apart(const Draft& draft) const {
    thread_local kernels::Arena arena;
    arena.reuse();
    const kernels::Rows metres{arena.room_for<float>(2 * draft.tokens).data(), 2};
    separate(outline_of(draft, arena), 0, metres, arena);
    for (int token = draft.lanes; token < draft.tokens; ++token) {
        for (int i = 0; i < latent_width && !draft.held[token]; ++i)
            draft.latents[token][i] += metres[token][0] * actor_to_latent_[i] +
                                       metres[token][1] * actor_to_latent_[latent_width + i];
    }
}

}  // namespace nearmiss::scene
