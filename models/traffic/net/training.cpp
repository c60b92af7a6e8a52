#include "models/traffic/training.h"

#include "models/common/net/tensors.h"
#include "models/common/net/training.h"
#include "models/traffic/learning/demonstrations.h"
#include "models/traffic/learning/sketch_practice.h"
#include "models/traffic/net/network.h"
#include "models/traffic/traffic_model.h"

namespace nearmiss::traffic {
namespace {

using Tensor = torch::Tensor;

/// Cross-entropy against labels that are spread over neighbouring bins, which keeps their place within a bin.
Tensor token_loss(const Tensor& logits, const std::vector<Token>& tokens) {
    constexpr double spread = 0.7 * (centre_of_bin(1) - centre_of_bin(0));
    std::vector<float> positions;
    for (const Token& token : tokens) {
        positions.push_back(static_cast<float>(token.acceleration));
        positions.push_back(static_cast<float>(token.steering));
    }
    const Tensor away =
        (torch::tensor(positions).view({-1, 2, 1}) - torch::linspace(-1, 1, token_bins)) / spread;
    // The floor keeps the far bins' probabilities out of the denormal range, which is slow.
    const Tensor labels = (away.square() / -2).clamp_min(-20).softmax(2).to(logits.device());
    const Tensor predicted = logits.narrow(1, 0, 2 * token_bins).reshape({-1, 2, token_bins}).log_softmax(2);
    return -(labels * predicted).sum() / logits.size(0);
}

Tensor cloning_loss(Backbone& backbone, const Lesson& lesson) {
    const Tensor logits = backbone.forward(lesson.observations);
    const Tensor changes = torch::tensor(lesson.lane_changes).to(logits.device());
    return token_loss(logits, lesson.tokens) +
           torch::cross_entropy_loss(logits.narrow(1, 2 * token_bins, lane_change_count), changes);
}

double validation_loss(Backbone& backbone, const Job& job, const Progress& progress) {
    constexpr int rows = 20'000;
    const Library library = read_library(job.work, Split::validation);
    Random random(job.seed);
    const torch::NoGradGuard no_gradients;
    const Demonstrations demonstrations(library, job.recipe.at("recorded_share").get<double>(), progress);
    return cloning_loss(backbone, demonstrations.lesson(rows, random)).item<double>();
}

int batch_size(const Job& job) {
    const int rows = job.recipe.at("batch").get<int>();
    if (rows < 1) throw Error("the batch has to be at least 1, not {}", rows);
    return rows;
}

Json saved(TensorFile file, const torch::nn::Module& module, const std::filesystem::path& path,
           const Job& job, const Library& library) {
    file.metadata["recipe"] = job.recipe.dump();
    file.metadata["seed"] = std::to_string(job.seed);
    file.metadata["corpus"] = library.hash;
    write_safetensors(file, path);
    std::int64_t parameters = 0;
    for (const Tensor& parameter : module.parameters()) parameters += parameter.numel();
    return {{"weights", path.string()}, {"parameters", parameters}};
}

}  // namespace

Json train_backbone(const Job& job, const Progress& progress) {
    const torch::Device device = torch_device(job.device);
    const int rows = batch_size(job);
    torch::manual_seed(job.seed);
    Backbone backbone({job.recipe.at("width").get<int>(), job.recipe.at("layers").get<int>()});
    backbone.to(device);
    const Library library = read_library(job.work, Split::train);
    const Demonstrations demonstrations(library, job.recipe.at("recorded_share").get<double>(), progress);

    TrainingPlan plan = plan_from(job.recipe, "traffic", job.seed, job.work);
    plan.identity += library.hash;
    const StepLoss step_loss = [&](int, Random& random) {
        const Lesson lesson = demonstrations.lesson(rows, random);
        std::optional<MixedPrecision> precision;
        if (job.recipe.value("bf16", false)) precision.emplace(device);
        return cloning_loss(backbone, lesson);
    };
    const double loss = train(backbone, plan, step_loss, progress);

    Json result = saved(stored(backbone), backbone, job.weights / backbone_file, job, library);
    result["training_loss"] = loss;
    result["validation_loss"] = validation_loss(backbone, job, progress);
    return result;
}

Json train_adapter(const Job& job, const Progress& progress) {
    const torch::Device device = torch_device(job.device);
    const int rows = batch_size(job);
    const auto [backbone, backbone_hash] = load_backbone(job.weights, device);
    torch::manual_seed(job.seed);
    const auto adapter = std::make_shared<SketchAdapter>(backbone->shape());
    adapter->to(device);
    const Policy policy = policy_of(backbone, adapter);
    const Library library = read_library(job.work, Split::train);

    TrainingPlan plan = plan_from(job.recipe, "sketch-adapter", job.seed, job.work);
    plan.identity += library.hash + backbone_hash;
    const StepLoss step_loss = [&, &frozen = *backbone](int, Random& random) {
        const Observations seen = practise_sketches(library, policy, rows, random);
        return token_loss(frozen.forward(seen, adapter->forward(seen)), seen.tracked);
    };
    const double loss = train(*adapter, plan, step_loss, progress);

    Json result = saved(stored(*adapter, backbone_hash), *adapter, job.weights / adapter_file, job, library);
    result["training_loss"] = loss;
    return result;
}

}  // namespace nearmiss::traffic
