#include "models/common/net/tensors.h"
#include "models/common/net/training.h"
#include "models/common/weights.h"
#include "models/scene/data/scene_corpus.h"
#include "models/scene/net/diffusion_loss.h"
#include "models/scene/net/image_model.h"
#include "models/scene/training.h"

namespace nearmiss::scene {
namespace {

constexpr double unconditional_chance = 0.1;
constexpr double held_actors_chance = 0.5;

using Batch = std::vector<const PhotoExample*>;

class Album {
public:
    Album(const Job& job, const TensorFile& corpus, std::span<const PhotoExample> paired,
          const Progress& progress) {
        const int count = count_in(job.recipe, "scenes");
        const double paired_share = paired.empty() ? 0 : job.recipe.at("paired_share").get<double>();
        const SceneMaker maker(load_survey(corpus, Split::train));
        Random random = Random(job.seed).keyed("photos");
        while (std::ssize(photos_) < count) {
            progress.report("Drawing scenes", static_cast<double>(photos_.size()) / count);
            photos_.push_back(random.chance(paired_share) ? random.pick(paired) : made_photo(maker, random));
        }
        std::ranges::stable_sort(photos_, {},
                                 [](const PhotoExample& photo) { return photo.example.rows.token_count(); });
    }

    /// From one of `strata` equal parts by size, so that little is padding.
    Batch draw(int count, Random& random, int stratum = 0, int strata = 1) const {
        Batch batch(count);
        for (const PhotoExample*& photo : batch)
            photo = &photos_[static_cast<std::size_t>((stratum + random.uniform()) *
                                                      static_cast<double>(photos_.size()) / strata)];
        return batch;
    }

private:
    std::vector<PhotoExample> photos_;
};

Tensor reader_loss(CueReader& reader, const Batch& batch, torch::Device device) {
    std::vector<Tensor> cues;
    std::vector<Facts> facts;
    std::vector<float> counts;
    for (const PhotoExample* photo : batch) {
        cues.push_back(tensor_of(photo->cues));
        facts.push_back(photo->example.facts);
        counts.push_back(static_cast<float>(photo->example.rows.actor_count()));
    }
    const TextBatch given = text_batch(cues).to(device);
    return torch::smooth_l1_loss(reader.actor_count(given), torch::tensor(counts).to(device)) -
           reader.topics(given)
               .log_softmax(-1)
               .gather(2, codes_tensor(facts).to(device).unsqueeze(2))
               .sum({1, 2})
               .mean();
}

Conditioning conditioning_for(const Batch& batch, Random& random, torch::Device device) {
    std::vector<const SceneRows*> rows;
    std::vector<Tensor> cues;
    std::vector<Facts> facts;
    std::vector<float> held_shares;
    for (const PhotoExample* photo : batch) {
        const bool is_conditioned = !random.chance(unconditional_chance);
        rows.push_back(&photo->example.rows);
        cues.push_back(is_conditioned ? tensor_of(photo->cues) : no_text());
        facts.push_back(is_conditioned ? photo->example.facts : Facts{});
        held_shares.push_back(random.chance(held_actors_chance) ? 0.85F : 0);
    }
    const Tokens tokens = tokens_of(rows, device);
    const Tensor held = tokens.is_actor & (torch::rand(tokens.is_actor.sizes(), device) <
                                           torch::tensor(held_shares).to(device).unsqueeze(1));
    return {
        tokens, held, codes_tensor(facts).to(device),
        torch::full({std::ssize(batch)}, static_cast<std::int64_t>(CropType::forward_from_camera), device),
        text_batch(cues).to(device)};
}

}  // namespace

Json train_image(const Job& job, std::span<const PhotoExample> paired, const Progress& progress) {
    const torch::Device device = torch_device(job.device);
    const TensorFile corpus = read_scene_corpus(job.work);
    const TensorFile frozen = read_weights(job.weights / autoencoder_weights);
    const TensorFile base = read_weights(job.weights / diffusion_weights);
    const Album album(job, corpus, paired, progress);
    std::string identity = corpus.hash + base.hash;
    for (const PhotoExample& photo : paired)
        identity += std::to_string(
            stable_hash(Json{photo.cues, photo.example.rows.lanes, photo.example.rows.actors}.dump()));
    const auto plan_for = [&](const char* name, const char* steps) {
        TrainingPlan plan = plan_from(job.recipe, name, job.seed, job.work);
        plan.steps = count_in(job.recipe, steps);
        plan.identity += identity;
        return plan;
    };

    torch::manual_seed(job.seed);
    CueReader reader;
    reader.to(device);
    const double reading = train(
        reader, plan_for("scene-image-reader", "reader_steps"),
        [&](int, Random& random) { return reader_loss(reader, album.draw(64, random), device); }, progress);

    Autoencoder autoencoder;
    load_module(autoencoder, "", frozen);
    autoencoder.to(device);
    for (Tensor& parameter : autoencoder.parameters()) parameter.requires_grad_(false);
    Denoiser denoiser(parse_json(stated(base, "recipe")));
    load_module(denoiser, "", base);
    denoiser.to(device);
    const int strata = count_in(job.recipe, "batches_per_step");
    const auto loss = [&](int, Random& random) {
        std::vector<Tensor> losses;
        for (int stratum = 0; stratum < strata; ++stratum) {
            const Batch batch = album.draw(count_in(job.recipe, "batch"), random, stratum, strata);
            losses.push_back(
                diffusion_loss(denoiser, autoencoder, conditioning_for(batch, random, device),
                               {job.recipe.at("lane_weight"), job.recipe.at("collision_weight")}));
        }
        return torch::stack(losses).mean();
    };
    const double denoising = train(denoiser, plan_for("scene-image", "steps"), loss, progress);

    TensorFile weights{
        .metadata = {{"scene-autoencoder", frozen.hash}, {"denoiser", stated(base, "recipe")}}};
    store_module(denoiser, "denoiser.", weights, torch::kFloat16);
    store_module(reader, "reader.", weights, torch::kFloat16);
    Json result = write_trained(std::move(weights), job.weights / image_weights, job);
    result.update({{"paired photos", paired.size()}, {"reader loss", reading}, {"loss", denoising}});
    return result;
}

}  // namespace nearmiss::scene
