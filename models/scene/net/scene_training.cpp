#include "models/common/net/tensors.h"
#include "models/common/net/training.h"
#include "models/scene/data/example_pool.h"
#include "models/scene/net/diffusion_loss.h"
#include "models/scene/training.h"

namespace nearmiss::scene {
namespace {

using Batch = std::vector<const Example*>;

constexpr double largest_latent_noise = 0.05;
constexpr double link_weight = 0.3;
/// Holds the latents near the principal components, where the paper has a KL term.
constexpr double drift_weight = 300;

constexpr double unconditional_chance = 0.1;
constexpr double text_alone_chance = 0.1;
constexpr double facts_alone_chance = 0.2;
constexpr double held_actors_chance = 0.35;

Tokens tokens_in(const Batch& batch, torch::Device device) {
    std::vector<const SceneRows*> rows;
    for (const Example* example : batch) rows.push_back(&example->rows);
    return tokens_of(rows, device);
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
        known.data_ptr<bool>()[i] = batch[i]->links_known;
        for (const auto& [from, to] : batch[i]->links)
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
Conditioning conditioning_for(const Batch& batch, const CaptionStore& captions, bool shows_facts,
                              Random& random, torch::Device device) {
    const Tokens tokens = tokens_in(batch, device);
    const Tensor held = torch::zeros(tokens.is_lane.sizes(), torch::kBool);
    std::vector<Facts> facts;
    std::vector<Tensor> texts;
    std::vector<std::int64_t> crops;
    for (const Example* example : batch) {
        bool* is_held = held.data_ptr<bool>() + held.size(1) * std::ssize(facts);
        std::fill_n(is_held + example->made_lanes(), example->held_lanes, true);
        if (example->made_lanes() == 0 && random.chance(held_actors_chance)) {
            const double share = random.uniform(0.1, 0.7);
            std::generate_n(is_held + example->held_lanes, example->rows.actor_count(),
                            [&] { return random.chance(share); });
        }
        const bool unconditional = random.chance(unconditional_chance);
        const bool has_text =
            !unconditional && example->caption >= 0 && !(shows_facts && random.chance(facts_alone_chance));
        const bool has_facts =
            !unconditional && shows_facts && !(has_text && random.chance(text_alone_chance));
        facts.push_back(has_facts ? example->facts : Facts{});
        texts.push_back(has_text ? captions.tokens(example->caption) : no_text());
        crops.push_back(static_cast<std::int64_t>(example->crop));
    }
    return {tokens, held.to(device), codes_tensor(facts).to(device), torch::tensor(crops).to(device),
            text_batch(texts).to(device)};
}

}  // namespace

Json train_autoencoder(const Job& job, const Progress& progress) {
    const torch::Device device = torch_device(job.device);
    const TensorFile corpus = read_scene_corpus(job.work);
    const ExamplePool pool(corpus, job.recipe, job.seed, progress);
    torch::manual_seed(job.seed);
    Autoencoder autoencoder;
    Batch all;
    for (const Example& example : pool.examples()) {
        if (example.links_known) all.push_back(&example);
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

    const ExamplePool fresh(corpus, {{"scenes", 200}, {"held_share", 0}, {"outpainted_share", 0}},
                            job.seed + 1, progress);
    Batch unseen;
    for (const Example& example : fresh.examples()) unseen.push_back(&example);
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
    const ExamplePool pool(corpus, job.recipe, job.seed, progress);

    torch::manual_seed(job.seed);
    Denoiser denoiser(job.recipe);
    denoiser.to(device);
    TrainingPlan plan = plan_from(job.recipe, "scene-diffusion", job.seed, job.work);
    plan.identity += corpus.hash + frozen.hash;
    const LossWeights loss_weights{job.recipe.at("lane_weight").get<double>(),
                                   job.recipe.at("collision_weight").get<double>()};
    const auto loss = [&](const Batch& batch, Random& random) {
        return diffusion_loss(denoiser, autoencoder,
                              conditioning_for(batch, captions, job.recipe.at("shows_facts"), random, device),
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
