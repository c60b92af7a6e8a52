#include "models/common/net/tensors.h"
#include "models/common/net/training.h"
#include "models/scene/data/example_pool.h"
#include "models/scene/net/denoiser.h"
#include "models/scene/training.h"

namespace nearmiss::scene {
namespace {

using Batch = std::vector<const ExamplePool::Entry*>;

constexpr double largest_latent_noise = 0.05;
constexpr double link_weight = 0.3;
/// Holds the latents near the principal components, where the paper has a KL term.
constexpr double drift_weight = 300;

constexpr double unconditional_chance = 0.1;
constexpr double text_alone_chance = 0.1;
constexpr double facts_alone_chance = 0.2;
constexpr double held_actors_chance = 0.15;

ExamplePool pool_for(const Job& job, const TensorFile& corpus, const Progress& progress) {
    return {corpus, job.recipe.at("scenes").get<int>(), job.recipe.at("held_share").get<double>(),
            Random(job.seed).keyed("scenes"), progress};
}

Tokens tokens_in(const Batch& batch, torch::Device device) {
    std::vector<const SceneRows*> rows;
    for (const auto* entry : batch) rows.push_back(&entry->example.rows);
    return tokens_of(rows, device);
}

/// For each scene, the mean of `values` [scenes, tokens] where `mask` is true.
Tensor mean_over(const Tensor& values, const Tensor& mask) {
    return (values * mask).sum(1) / mask.sum(1).clamp_min(1);
}

/// The mean loss of a few batches that span the sizes of scenes.
template <class Loss>
StepLoss stratified(const ExamplePool& pool, const Json& recipe, Loss loss) {
    const int strata = recipe.at("batches_per_step").get<int>();
    const int size = recipe.at("batch").get<int>();
    return [&pool, strata, size, loss](int, Random& random) {
        std::vector<Tensor> losses;
        for (int stratum = 0; stratum < strata; ++stratum)
            losses.push_back(loss(pool.draw_alike(size, random, stratum, strata), random));
        return torch::stack(losses).mean();
    };
}

/// Which pairs of lanes are linked, and of which pairs that is known.
std::pair<Tensor, Tensor> links_in(const Batch& batch, const Tokens& tokens) {
    const std::int64_t count = tokens.rows.size(1);
    const Tensor linked = torch::zeros({std::ssize(batch), count, count});
    const Tensor known = torch::zeros({std::ssize(batch)}, torch::kBool);
    for (std::size_t i = 0; i < batch.size(); ++i) {
        known.data_ptr<bool>()[i] = !batch[i]->example.is_real();
        for (const auto& [from, to] : batch[i]->example.links)
            linked.data_ptr<float>()[(i * count + from) * count + to] = 1;
    }
    const torch::Device device = tokens.rows.device();
    return {linked.to(device),
            known.to(device).view({-1, 1, 1}) & tokens.is_lane.unsqueeze(1) & tokens.is_lane.unsqueeze(2)};
}

Tensor autoencoder_loss(Autoencoder& autoencoder, const Batch& batch, torch::Device device) {
    const Tokens tokens = tokens_in(batch, device);
    const Tensor latents = autoencoder.encode(tokens);
    const Tensor components =
        torch::where(tokens.is_lane.unsqueeze(2), autoencoder.lanes->components(tokens.rows),
                     autoencoder.actors->components(tokens.rows));
    const Tensor noise =
        largest_latent_noise * torch::rand({latents.size(0), 1, 1}, device) * torch::randn_like(latents);
    const auto decoded = autoencoder.decode(latents + noise, tokens);
    const auto [linked, known] = links_in(batch, tokens);
    const Tensor link_errors = torch::softplus(decoded.link_logits) - linked * decoded.link_logits;
    const Tensor errors = (decoded.rows - tokens.rows).abs().mean(2) +
                          drift_weight * (latents - components).square().mean(2) +
                          link_weight * (link_errors * known).sum(2);
    return (mean_over(errors, tokens.is_lane) + 0.3 * mean_over(errors, tokens.is_actor)).mean();
}

Json autoencoder_figures(Autoencoder& autoencoder, const Batch& batch, torch::Device device) {
    const torch::NoGradGuard no_gradients;
    const Tokens tokens = tokens_in(batch, device);
    const auto decoded = autoencoder.decode(autoencoder.encode(tokens), tokens);
    const Tensor misses =
        (decoded.rows - tokens.rows).narrow(2, 0, 2 * lane_points).unflatten(2, {lane_points, 2}).norm(2, 3);
    const auto [linked, known] = links_in(batch, tokens);
    const Tensor wrong = ((decoded.link_logits > 0) != (linked > 0)) & known;
    return {{"fresh_scenes", batch.size()},
            {"lane_point_error_m", mean_over(misses.mean(2), tokens.is_lane).mean().item<double>()},
            {"actor_centre_error_m", mean_over(misses.select(2, 0), tokens.is_actor).mean().item<double>()},
            {"scenes_with_a_wrong_link", wrong.flatten(1).any(1).sum().item<int>()}};
}

/// Drops the text, the facts or both from some scenes, for guidance and so that each is learnt by itself.
Conditioning conditioning_for(const Batch& batch, const CaptionStore& captions, Random& random,
                              torch::Device device) {
    std::vector<Facts> facts;
    std::vector<Tensor> texts;
    std::vector<float> held_shares;
    for (const auto* entry : batch) {
        const Example& example = entry->example;
        const bool unconditional = random.chance(unconditional_chance);
        const bool has_text = !unconditional && !example.is_real() && !random.chance(facts_alone_chance);
        const bool has_facts = !unconditional && !(has_text && random.chance(text_alone_chance));
        facts.push_back(!has_facts          ? Facts{}
                        : entry->lanes_held ? traffic_only(example.facts)
                                            : example.facts);
        texts.push_back(has_text ? captions.tokens(example.caption) : no_text());
        held_shares.push_back(entry->lanes_held ? 1 : 0);
        held_shares.push_back(entry->lanes_held && random.chance(held_actors_chance) ? 0.5 : 0);
    }
    const Tokens tokens = tokens_in(batch, device);
    const auto shares = torch::tensor(held_shares).view({-1, 2}).to(device).chunk(2, 1);
    const Tensor held =
        torch::rand(tokens.is_lane.sizes(), device) < torch::where(tokens.is_lane, shares[0], shares[1]);
    const Tensor crop =
        torch::full({std::ssize(batch)}, static_cast<std::int64_t>(CropType::layout_centred), device);
    return {tokens, held, codes_tensor(facts).to(device), crop, text_batch(texts).to(device)};
}

struct LossWeights {
    double lanes = 0;
    double collisions = 0;
};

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

}  // namespace

Json train_autoencoder(const Job& job, const Progress& progress) {
    const torch::Device device = torch_device(job.device);
    const TensorFile corpus = read_scene_corpus(job.work);
    const ExamplePool pool = pool_for(job, corpus, progress);
    torch::manual_seed(job.seed);
    Autoencoder autoencoder;
    Batch all;
    for (const auto& entry : pool.entries()) {
        if (!entry.example.is_real()) all.push_back(&entry);
    }
    const Tokens tokens = tokens_in(all, torch::kCPU);
    autoencoder.lanes->fit(tokens.rows.index({tokens.is_lane}));
    autoencoder.actors->fit(tokens.rows.index({tokens.is_actor}));
    autoencoder.to(device);

    TrainingPlan plan = plan_from(job.recipe, "scene-autoencoder", job.seed, job.work);
    plan.identity += corpus.hash;
    const auto loss = [&](const Batch& batch, Random&) {
        return autoencoder_loss(autoencoder, batch, device);
    };
    train(autoencoder, plan, stratified(pool, job.recipe, loss), progress);
    TensorFile weights{.metadata = {{"corpus", corpus.hash}, {"recipe", job.recipe.dump()}}};
    store_module(autoencoder, "", weights);
    write_safetensors(weights, job.weights / autoencoder_weights);

    constexpr int fresh_scenes = 200;
    const ExamplePool fresh(corpus, fresh_scenes, 0, Random(job.seed).keyed("fresh"), progress);
    Batch unseen;
    for (const auto& entry : fresh.entries()) {
        if (!entry.example.is_real()) unseen.push_back(&entry);
    }
    return autoencoder_figures(autoencoder, unseen, device);
}

Json train_diffusion(const Job& job, const Progress& progress) {
    const torch::Device device = torch_device(job.device);
    const TensorFile corpus = read_scene_corpus(job.work);
    const TensorFile frozen = read_weights(job.weights / autoencoder_weights);
    Autoencoder autoencoder;
    load_module(autoencoder, "", frozen);
    autoencoder.to(device);
    for (Tensor& parameter : autoencoder.parameters()) parameter.requires_grad_(false);
    const CaptionStore captions(corpus);
    const ExamplePool pool = pool_for(job, corpus, progress);

    torch::manual_seed(job.seed);
    Denoiser denoiser(job.recipe.at("width").get<int>(), job.recipe.at("layers").get<int>());
    denoiser.to(device);
    TrainingPlan plan = plan_from(job.recipe, "scene-diffusion", job.seed, job.work);
    plan.identity += corpus.hash + frozen.hash;
    const LossWeights loss_weights{job.recipe.at("lane_weight").get<double>(),
                                   job.recipe.at("collision_weight").get<double>()};
    const auto loss = [&](const Batch& batch, Random& random) {
        return diffusion_loss(denoiser, autoencoder, conditioning_for(batch, captions, random, device),
                              loss_weights);
    };
    const double final_loss = train(denoiser, plan, stratified(pool, job.recipe, loss), progress);

    TensorFile weights{
        .metadata = {{"corpus", corpus.hash}, {"recipe", job.recipe.dump()}, {"autoencoder", frozen.hash}}};
    store_module(denoiser, "", weights);
    TextBasis::load(corpus).store(weights);
    write_safetensors(weights, job.weights / diffusion_weights);
    std::int64_t parameters = 0;
    for (const Tensor& parameter : denoiser.parameters()) parameters += parameter.numel();
    return {{"parameters", parameters}, {"loss", final_loss}};
}

}  // namespace nearmiss::scene
