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

Tensor positions_of(const std::vector<Token>& tokens) {
    std::vector<float> positions;
    for (const Token& token : tokens) {
        positions.push_back(static_cast<float>(token.acceleration));
        positions.push_back(static_cast<float>(token.steering));
    }
    return torch::tensor(positions).view({-1, 2});
}

/// Cross-entropy against labels that are spread over neighbouring bins, which keeps their place within a bin.
Tensor token_loss(const Tensor& logits, const Tensor& positions) {
    constexpr double spread = 0.7 * (centre_of_bin(1) - centre_of_bin(0));
    const Tensor away =
        (positions.unsqueeze(2) - torch::linspace(-1, 1, token_bins, positions.options())) / spread;
    // The floor keeps the far bins' probabilities out of the denormal range, which is slow.
    const Tensor labels = (away.square() / -2).clamp_min(-20).softmax(2);
    const Tensor predicted = logits.narrow(1, 0, 2 * token_bins).reshape({-1, 2, token_bins}).log_softmax(2);
    return -(labels * predicted).sum() / logits.size(0);
}

/// Training rows, kept in half precision and used many times, because making one costs more than learning
/// from it. Once it is full, new rows replace the oldest.
class Pool {
public:
    explicit Pool(std::int64_t capacity) : capacity_(capacity) {}

    std::int64_t size() const { return std::min(added_, capacity_); }

    void add(const std::vector<Tensor>& columns) {
        const std::int64_t count = std::min(columns.front().size(0), capacity_);
        const Tensor rows = torch::arange(added_, added_ + count) % capacity_;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            std::vector<std::int64_t> shape = columns[i].sizes().vec();
            shape.front() = capacity_;
            if (added_ == 0) columns_.push_back(torch::empty(shape, torch::kFloat16));
            columns_[i].index_copy_(0, rows, columns[i].narrow(0, 0, count).to(torch::kFloat16));
        }
        added_ += count;
    }

    /// Random rows of each column.
    std::vector<Tensor> draw(int count, torch::Device device) const {
        const Tensor rows = torch::randint(size(), {count});
        std::vector<Tensor> drawn;
        for (const Tensor& column : columns_)
            drawn.push_back(column.index_select(0, rows).to(device, torch::kFloat32));
        return drawn;
    }

private:
    std::int64_t capacity_;
    std::int64_t added_ = 0;
    std::vector<Tensor> columns_;
};

Pool demonstrations_from(const Library& library, int rows, const Job& job, const Progress& progress) {
    constexpr std::int64_t lesson_rows = 4096;
    const Demonstrations demonstrations(library, job.recipe.at("recorded_share").get<double>(), progress);
    Random random(job.seed);
    Pool pool(rows);
    while (pool.size() < rows) {
        progress.report("Drawing demonstrations", static_cast<double>(pool.size()) / rows);
        const Lesson lesson = demonstrations.lesson(std::min(lesson_rows, rows - pool.size()), random);
        const Inputs inputs = inputs_of(lesson.observations, torch::kCPU);
        pool.add(
            {inputs.own, inputs.others, positions_of(lesson.tokens), torch::tensor(lesson.lane_changes)});
    }
    return pool;
}

Tensor cloning_loss(Backbone& backbone, const Pool& pool, int rows) {
    const std::vector<Tensor> drawn = pool.draw(rows, backbone.device());
    const Tensor logits = backbone.forward({drawn[0], drawn[1]});
    return token_loss(logits, drawn[2]) +
           torch::cross_entropy_loss(logits.narrow(1, 2 * token_bins, lane_change_count),
                                     drawn[3].to(torch::kInt64));
}

double validation_loss(Backbone& backbone, const Job& job, const Progress& progress) {
    constexpr int rows = 20'000;
    const Pool pool = demonstrations_from(read_library(job.work, Split::validation), rows, job, progress);
    const torch::NoGradGuard no_gradients;
    torch::manual_seed(job.seed);
    return cloning_loss(backbone, pool, rows).item<double>();
}

int count_in(const Job& job, const char* key) {
    const int count = job.recipe.at(key).get<int>();
    if (count < 1) throw Error("the recipe's \"{}\" has to be at least 1, not {}", key, count);
    return count;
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
    const int batch = count_in(job, "batch");
    torch::manual_seed(job.seed);
    Backbone backbone({job.recipe.at("width").get<int>(), job.recipe.at("layers").get<int>()});
    backbone.to(device);
    const Library library = read_library(job.work, Split::train);
    const Pool pool = demonstrations_from(library, count_in(job, "rows"), job, progress);

    TrainingPlan plan = plan_from(job.recipe, "traffic", job.seed, job.work);
    plan.identity += library.hash;
    const StepLoss step_loss = [&](int, Random&) {
        const MixedPrecision precision(device);
        return cloning_loss(backbone, pool, batch);
    };
    const double loss = train(backbone, plan, step_loss, progress);

    Json result = saved(stored(backbone), backbone, job.weights / backbone_file, job, library);
    result["training_loss"] = loss;
    result["validation_loss"] = validation_loss(backbone, job, progress);
    return result;
}

Json train_adapter(const Job& job, const Progress& progress) {
    const torch::Device device = torch_device(job.device);
    const int batch = count_in(job, "batch");
    const int new_rows = count_in(job, "new_rows_per_step");
    const auto [backbone, backbone_hash] = load_backbone(job.weights, device);
    torch::manual_seed(job.seed);
    const auto adapter = std::make_shared<SketchAdapter>(backbone->shape());
    adapter->to(device);
    const Policy policy = policy_of(backbone, adapter);
    const Library library = read_library(job.work, Split::train);

    TrainingPlan plan = plan_from(job.recipe, "sketch-adapter", job.seed, job.work);
    plan.identity += library.hash + backbone_hash;
    Pool pool(count_in(job, "rows"));
    // Counted so that a first batch has ten times its rows to be drawn from.
    int rows_owed = 10 * batch;
    const StepLoss step_loss = [&, &frozen = *backbone](int, Random& random) {
        for (rows_owed += new_rows; rows_owed > 0;) {
            const Observations seen = practise_sketches(library, policy, random);
            const Inputs inputs = inputs_of(seen, torch::kCPU);
            pool.add({inputs.own, inputs.others, sketches_of(seen, torch::kCPU), positions_of(seen.tracked)});
            rows_owed -= seen.rows();
        }
        const std::vector<Tensor> drawn = pool.draw(batch, device);
        const MixedPrecision precision(device);
        const Modulation modulation{torch::arange(batch, device), adapter->forward(drawn[2])};
        return token_loss(frozen.forward({drawn[0], drawn[1]}, modulation), drawn[3]);
    };
    const double loss = train(*adapter, plan, step_loss, progress);

    Json result = saved(stored(*adapter, backbone_hash), *adapter, job.weights / adapter_file, job, library);
    result["training_loss"] = loss;
    return result;
}

}  // namespace nearmiss::traffic
