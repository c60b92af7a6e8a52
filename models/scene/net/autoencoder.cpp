#include "models/scene/net/autoencoder.h"

#include "models/scene/net/geometry.h"

namespace nearmiss::scene {
namespace {

constexpr int width = 64;
constexpr int heads = 4;
/// LibTorch compiles a matrix product for each shape, and remembers only so many.
constexpr int token_multiple = 4;
constexpr int link_width = 12;
constexpr int link_gap_features = 4;
constexpr double largest_latent_deviation = 1.8;
/// About how far, in metres, a sampled lane is from where it should be.
constexpr double sampling_blur = 0.7;
/// The learned parts are corrections, so they start and stay small.
constexpr double correction_scale = 0.05;

}  // namespace

Tokens tokens_of(std::span<const SceneRows* const> scenes, torch::Device device) {
    int longest = 0;
    for (const SceneRows* scene : scenes) longest = std::max(longest, scene->token_count());
    longest += (token_multiple - longest % token_multiple) % token_multiple;
    const Tensor rows = torch::zeros({std::ssize(scenes), longest, lane_features});
    std::vector<std::int64_t> counts;
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        const SceneRows& scene = *scenes[i];
        float* next =
            std::ranges::copy(scene.lanes, rows.data_ptr<float>() + i * longest * lane_features).out;
        for (int actor = 0; actor < scene.actor_count(); ++actor, next += lane_features) {
            std::copy_n(&scene.actors[actor * actor_features], actor_features, next);
        }
        counts.insert(counts.end(), {scene.lane_count(), scene.token_count()});
    }
    const auto ends = torch::tensor(counts).view({-1, 2}).to(device).chunk(2, 1);
    const Tensor place = torch::arange(longest, device);
    return {place < ends[0], (place >= ends[0]) & (place < ends[1]), rows.to(device)};
}

Tensor side_by_side(const Tensor& latents, const Tokens& tokens) {
    const Tensor lane = tokens.is_lane.unsqueeze(2).to(torch::kFloat32);
    const Tensor actor = tokens.is_actor.unsqueeze(2).to(torch::kFloat32);
    return torch::cat({latents * lane, latents * actor, lane, actor}, 2);
}

Codec::Codec(int features)
    : mean_(register_buffer("mean", torch::zeros({lane_features}))),
      to_latent_(register_buffer("to_latent", torch::zeros({lane_features, latent_width}))),
      from_latent_(register_buffer("from_latent", torch::zeros({latent_width, lane_features}))),
      residual_(part<Mlp>("residual", latent_width, features, latent_width)) {}

void Codec::fit(const Tensor& rows) {
    const auto [variances, all_axes] = torch::linalg_eigh(rows.to(torch::kFloat64).t().cov());
    const Tensor axes = all_axes.narrow(1, -latent_width, latent_width);
    const Tensor roots = variances.narrow(0, -latent_width, latent_width).clamp_min(1e-3).pow(0.25);
    const Tensor scales = roots * roots.max() / largest_latent_deviation;
    mean_.copy_(rows.mean(0));
    to_latent_.copy_(axes / scales);
    from_latent_.copy_((axes * scales).t());
}

Tensor Codec::components(const Tensor& rows) const {
    return (rows - mean_).matmul(to_latent_);
}

Tensor Codec::encode(const Tensor& rows) {
    const Tensor linear_part = components(rows);
    return linear_part + correction_scale * residual_->forward(linear_part);
}

Tensor Codec::outline(const Tensor& latents) const {
    return latents.matmul(from_latent_) + mean_;
}

Autoencoder::Autoencoder()
    : lanes(part<Codec>("lanes", lane_features)),
      actors(part<Codec>("actors", actor_features)),
      in_(linear("in", side_by_side_width + hint_features, width)),
      pair_bias_(table("pair_bias", {heads, pair_features}, 0.7)),
      layers_{part<Layer>("first", width, heads), part<Layer>("second", width, heads)},
      out_(zero_linear("out", width, 2 * latent_width)),
      link_gaps_(linear("link_gaps", link_gap_features, link_width)),
      link_ends_(linear("link_ends", width, 2 * link_width)),
      link_out_(linear("link_out", link_width, 1)) {}

Tensor Autoencoder::encode(const Tokens& tokens) {
    return torch::where(tokens.is_lane.unsqueeze(2), lanes->encode(tokens.rows), actors->encode(tokens.rows));
}

Tensor Autoencoder::outline(const Tensor& latents, const Tokens& tokens) const {
    return torch::where(tokens.is_lane.unsqueeze(2), lanes->outline(latents), actors->outline(latents));
}

Autoencoder::Decoded Autoencoder::decode(const Tensor& latents, const Tokens& tokens) {
    const Relations relations = relations_of(
        outline(latents, tokens), tokens, torch::full({latents.size(0)}, sampling_blur, latents.options()));
    const Tensor bias = bias_from(pair_bias_, relations, hiding(tokens.is_lane));
    Tensor states = in_(torch::cat({side_by_side(latents, tokens), relations.hints}, 2));
    for (const auto& layer : layers_) states = layer->forward(states, bias);
    const auto corrections = (correction_scale * out_(states)).chunk(2, 2);
    const Tensor rows =
        outline(latents + torch::where(tokens.is_lane.unsqueeze(2), corrections[0], corrections[1]), tokens);
    return {rows, link_logits(rows.detach(), normalised(states)), normalised(states)};
}

Tensor Autoencoder::link_logits(const Tensor& rows, const Tensor& states) {
    const auto point = [&](int index) { return rows.narrow(2, 2 * index, 2); };
    const auto unit = [](const Tensor& way) { return way / (way.norm(2, 2, true) + 1e-3); };
    const Tensor leaving = unit(point(lane_points - 1) - point(lane_points - 2));
    const Tensor gap = point(0).unsqueeze(1) - point(lane_points - 1).unsqueeze(2);
    const Tensor apart = gap.norm(2, 3);
    const Tensor gaps = torch::stack(
        {apart.clamp_max(8), 4 / (1 + apart.square()), (gap * leaving.unsqueeze(2)).sum(3).clamp(-4, 4),
         2 * leaving.bmm(unit(point(1) - point(0)).transpose(1, 2))},
        3);
    const auto ends = link_ends_(states).chunk(2, 2);
    return 4 * link_out_((link_gaps_(gaps) + ends[0].unsqueeze(2) + ends[1].unsqueeze(1)).relu()).squeeze(3);
}

}  // namespace nearmiss::scene
