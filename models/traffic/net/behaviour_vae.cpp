#include "models/traffic/behaviour/behaviour_vae.h"

#include "models/common/net/tensors.h"
#include "models/common/net/training.h"
#include "models/common/weights.h"
#include "models/traffic/behaviour/samples.h"
#include "models/traffic/net/network.h"
#include "runtime/scenario/behaviour.h"

namespace nearmiss::traffic {
namespace {

namespace nn = torch::nn;
using Tensor = torch::Tensor;

constexpr int motion_width = 2 * behaviour_points;
constexpr int hidden_width = 192;
constexpr double metres_per_unit = 2;

Tensor tensor_of(std::span<const Motion> motions) {
    std::vector<float> values;
    for (const Motion& motion : motions) {
        for (const Vec2 point : motion)
            values.insert(values.end(), {static_cast<float>(point.x), static_cast<float>(point.y)});
    }
    return torch::tensor(values).view({-1, behaviour_points, 2});
}

std::vector<Latent> latents_in(const Tensor& tensor) {
    std::vector<Latent> latents(tensor.size(0));
    std::memcpy(latents.data(), tensor.contiguous().data_ptr(), latents.size() * sizeof(Latent));
    return latents;
}

/// Motions are nearly linear data, so a linear map runs beside each network.
class Mapping : public nn::Module {
public:
    Mapping(int inputs, int outputs)
        : linear_(register_module("linear", nn::Linear(inputs, outputs))),
          deep_(register_module("deep", nn::Sequential(nn::Linear(inputs, hidden_width), nn::SiLU(),
                                                       nn::Linear(hidden_width, hidden_width), nn::SiLU(),
                                                       nn::Linear(hidden_width, outputs)))) {}

    Tensor forward(const Tensor& x) { return linear_(x) + deep_->forward(x); }

private:
    nn::Linear linear_;
    nn::Sequential deep_;
};

struct Gaussian {
    Tensor mean;
    Tensor log_deviation;

    /// From means and log deviations side by side.
    static Gaussian of(const Tensor& values, double bias) {
        return {values.narrow(1, 0, latent_width),
                (values.narrow(1, latent_width, latent_width) + bias).clamp(-7, 3)};
    }
    Tensor at(const Tensor& noise) const { return mean + log_deviation.exp() * noise; }
    Tensor divergence_from(const Gaussian& prior) const {
        const Tensor ratio = log_deviation - prior.log_deviation;
        return (((2 * ratio).exp() + ((mean - prior.mean) / prior.log_deviation.exp()).square() - 1) / 2 -
                ratio)
            .sum(1)
            .mean();
    }
};

}  // namespace

struct BehaviourVae::Network : nn::Module {
    std::shared_ptr<Mapping> encoder =
        register_module("encoder", std::make_shared<Mapping>(motion_width, 2 * latent_width));
    std::shared_ptr<Mapping> decoder =
        register_module("decoder", std::make_shared<Mapping>(latent_width, motion_width));
    std::shared_ptr<Mapping> guesser =
        register_module("prior", std::make_shared<Mapping>(own_width, 2 * latent_width));

    Gaussian posterior(const Tensor& motions) const {
        const Tensor steps = motions.diff(1, 1, torch::zeros_like(motions.narrow(1, 0, 1)));
        return Gaussian::of(encoder->forward(steps.flatten(1) / metres_per_unit), -3);
    }
    Gaussian prior(const Tensor& views) const { return Gaussian::of(guesser->forward(views), 0); }
    Tensor decoded(const Tensor& latents) const {
        return (metres_per_unit * decoder->forward(latents)).view({-1, behaviour_points, 2}).cumsum(1);
    }
};

BehaviourVae::BehaviourVae(const std::filesystem::path& weights) : network_(std::make_shared<Network>()) {
    const std::filesystem::path path = weights_file(weights, behaviour_vae_name);
    const TensorFile file = read_weights(path);
    naming_file(path, [&] { load_module(*network_, "", file); });
    hash_ = file.hash;
}

std::vector<Latent> BehaviourVae::encode(std::span<const Motion> motions) const {
    const c10::InferenceMode inference;
    return latents_in(network_->posterior(tensor_of(motions)).mean);
}

std::vector<Motion> BehaviourVae::decode(std::span<const Latent> latents) const {
    if (latents.empty()) return {};
    const c10::InferenceMode inference;
    const Tensor values = torch::empty({std::ssize(latents), latent_width});
    std::memcpy(values.data_ptr(), latents.data(), latents.size_bytes());
    const Tensor points = network_->decoded(values).contiguous();
    std::vector<Motion> motions(latents.size(), Motion(behaviour_points));
    const float* next = points.data_ptr<float>();
    for (Motion& motion : motions) {
        for (Vec2& point : motion) point = {*next++, *next++};
    }
    return motions;
}

std::vector<Latent> BehaviourVae::sample(const std::vector<float>& view, int count, Random random) const {
    std::vector<float> noise(static_cast<std::size_t>(count) * latent_width);
    for (float& value : noise) value = static_cast<float>(random.normal());
    const c10::InferenceMode inference;
    return latents_in(network_->prior(rows_of(view, {1, own_width}, torch::kCPU))
                          .at(rows_of(noise, {count, latent_width}, torch::kCPU)));
}

Json train_behaviour_vae(const Job& job, const Progress& progress) {
    const int batch = count_in(job.recipe, "batch");
    const double divergence_weight = job.recipe.at("divergence_weight").get<double>();
    const MotionSamples samples = motion_samples(job, Split::train, count_in(job.recipe, "tracks"), progress);
    const Tensor motions = tensor_of(samples.motions);
    const Tensor views = rows_of(samples.views, {-1, own_width}, torch::kCPU);
    torch::manual_seed(job.seed);
    BehaviourVae::Network network;
    TrainingPlan plan = plan_from(job.recipe, std::string(behaviour_vae_name), job.seed, job.work);
    plan.identity += corpus_hash(job.work);
    const StepLoss step_loss = [&](int step, Random&) {
        const Tensor rows = torch::randint(motions.size(0), {batch});
        const Tensor truth = motions.index_select(0, rows);
        const Gaussian posterior = network.posterior(truth);
        const Tensor error = network.decoded(posterior.at(torch::randn_like(posterior.mean))) - truth;
        const Tensor divergence = posterior.divergence_from(network.prior(views.index_select(0, rows)));
        // The small pull towards the origin fixes the scale, which a learned prior leaves free.
        return (error.square().sum(2) + 0.01).sqrt().mean() +
               divergence_weight *
                   (std::min(1.0, 4.0 * step / plan.steps) * divergence + posterior.mean.square().mean());
    };
    const double loss = train(network, plan, step_loss, progress);

    TensorFile file;
    store_module(network, "", file);
    Json result = write_trained(std::move(file), weights_file(job.weights, behaviour_vae_name), job);
    const Tensor unseen = tensor_of(motion_samples(job, Split::validation, 4000, progress).motions);
    const torch::NoGradGuard no_gradients;
    result["training_loss"] = loss;
    result["validation_error_m"] = (network.decoded(network.posterior(unseen).mean) - unseen)
                                       .square()
                                       .sum(2)
                                       .sqrt()
                                       .mean()
                                       .item<double>();
    return result;
}

}  // namespace nearmiss::traffic
