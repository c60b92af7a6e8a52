#include "models/traffic/training.h"

#include "models/common/net/tensors.h"
#include "models/common/net/training.h"
#include "models/common/weights.h"
#include "models/traffic/learning/demonstrations.h"
#include "models/traffic/learning/practice.h"
#include "models/traffic/net/network.h"
#include "models/traffic/net/pool.h"

namespace nearmiss::traffic {
namespace {

using Tensor = torch::Tensor;

/// One part of the corpus at a time, so that its size does not bound memory.
class Reading {
public:
    Reading(const Job& job, Split split) : job_(job), split_(split), parts_(corpus_parts(job.work)) {}

    /// The part that lies at this share of the way through the corpus.
    const Demonstrations& at(double share) {
        const auto part = static_cast<std::size_t>(share * static_cast<double>(parts_.size()));
        if (std::exchange(part_, part) != part) {
            demonstrations_.reset();
            library_ = read_library(parts_[part], split_);
            demonstrations_.emplace(library_, job_.recipe.at("recorded_share").get<double>());
        }
        return *demonstrations_;
    }

private:
    const Job& job_;
    Split split_;
    std::vector<std::filesystem::path> parts_;
    std::optional<std::size_t> part_;
    Library library_;
    std::optional<Demonstrations> demonstrations_;
};

Pool demonstrations_from(Split split, int rows, const Job& job, const Progress& progress) {
    constexpr std::int64_t lesson_rows = 1024;
    Reading reading(job, split);
    Random random(job.seed);
    Pool pool(rows);
    while (pool.size() < rows) {
        const double share = static_cast<double>(pool.size()) / rows;
        progress.report("Drawing demonstrations", share);
        pool.add(reading.at(share).lesson(std::min(lesson_rows, rows - pool.size()), random));
    }
    return pool;
}

Tensor loss_of(Backbone& backbone, const Pool& pool, int rows, Adapter* adapter = nullptr) {
    Pool::Rows drawn = pool.draw(rows, backbone.device());
    const MixedPrecision precision(backbone.device());
    if (adapter)
        drawn.inputs.modulation = {torch::arange(rows, backbone.device()),
                                   adapter->forward(drawn.directions)};
    return backbone.loss(drawn.inputs, drawn.labels).mean();
}

Json with_losses(Json result, double training_loss, Backbone& backbone, const Job& job,
                 const Progress& progress) {
    constexpr int rows = 20'000;
    const Pool pool = demonstrations_from(Split::validation, rows, job, progress);
    const torch::NoGradGuard no_gradients;
    torch::manual_seed(job.seed);
    result["training_loss"] = training_loss;
    result["validation_loss"] = loss_of(backbone, pool, rows).item<double>();
    return result;
}

/// Hands what it is shown to `keep`, and drives each row with its candidate that is nearest to the label.
Pupil pupil_of(Backbone& backbone, const Adapters& adapters,
               const std::function<void(const Observations&)>& keep) {
    return [&backbone, &adapters, keep](const Observations& observations) {
        keep(observations);
        const c10::InferenceMode inference;
        const Tensor nearest =
            backbone
                .nearest_candidate(directed_inputs_of(observations, adapters, backbone.device()),
                                   labels_of(observations, backbone.device()))
                .cpu()
                .contiguous();
        std::vector<Token> tokens(observations.rows());
        const float* next = nearest.data_ptr<float>();
        for (Token& token : tokens) token = {*next++, *next++};
        return tokens;
    };
}

AdapterDesign design_in(const Json& recipe) {
    const auto is_first = [&](const char* key, const char* first, const char* second) {
        if (recipe.at(key) != first && recipe.at(key) != second)
            throw Error("the recipe's \"{}\" is {} or {}", key, first, second);
        return recipe.at(key) == first;
    };
    return {is_first("encoding", "dynamic", "static"), is_first("injection", "film", "additive")};
}

}  // namespace

std::filesystem::path cloned_file(const Job& job, BackboneKind backbone) {
    return weights_file(job.work, fmt::format("{}-cloned", name_of(backbone)));
}

Json clone_backbone(BackboneKind backbone, const Job& job, const Progress& progress) {
    const int batch = count_in(job.recipe, "batch");
    torch::manual_seed(job.seed);
    const auto network =
        make_backbone(backbone, {count_in(job.recipe, "width"), count_in(job.recipe, "layers")});
    network->to(torch_device(job.device));
    const Pool pool = demonstrations_from(Split::train, count_in(job.recipe, "rows"), job, progress);

    TrainingPlan plan =
        plan_from(job.recipe, fmt::format("{}-cloning", name_of(backbone)), job.seed, job.work);
    plan.identity += corpus_hash(job.work);
    const double loss =
        train(*network, plan, [&](int, Random&) { return loss_of(*network, pool, batch); }, progress);
    return with_losses(write_trained(stored(*network), cloned_file(job, backbone), job), loss, *network, job,
                       progress);
}

Json tune_backbone(BackboneKind backbone, const Job& job, const Progress& progress) {
    const int batch = count_in(job.recipe, "batch");
    const int new_rows = count_in(job.recipe, "new_rows_per_step");
    const auto [loaded, cloned_hash] =
        load_backbone(cloned_file(job, backbone), backbone, torch_device(job.device));
    Backbone& network = *loaded;
    for (Tensor& parameter : network.parameters()) parameter.set_requires_grad(true);

    TrainingPlan plan = plan_from(job.recipe, std::string(name_of(backbone)), job.seed, job.work);
    plan.identity += corpus_hash(job.work) + cloned_hash;
    Reading reading(job, Split::train);
    Pool pool(count_in(job.recipe, "rows"));
    const Adapters none;
    const Pupil pupil = pupil_of(network, none, [&](const Observations& seen) { pool.add(seen); });
    std::int64_t rows_due = 40 * batch;
    const StepLoss step_loss = [&](int step, Random& random) {
        const Demonstrations& demonstrations = reading.at(static_cast<double>(step) / plan.steps);
        for (rows_due += new_rows; pool.added() < rows_due;) {
            const std::int64_t before = pool.added();
            demonstrations.rehearse(pupil, Telling::nothing, random);
            // Rehearsals stay near the log, so they alone would let it forget the way back from further off.
            pool.add(demonstrations.lesson(std::max<std::int64_t>(1, pool.added() - before), random));
        }
        return loss_of(network, pool, batch);
    };
    const double loss = train(network, plan, step_loss, progress);

    TensorFile file = stored(network);
    file.metadata["corpus"] = corpus_hash(job.work);
    return with_losses(write_trained(std::move(file), weights_file(job.weights, name_of(backbone)), job),
                       loss, network, job, progress);
}

Json train_adapter(BackboneKind backbone, Modality modality, const Job& job, const Progress& progress) {
    const int batch = count_in(job.recipe, "batch");
    const int new_rows = count_in(job.recipe, "new_rows_per_step");
    const auto [frozen, hash] =
        load_backbone(weights_file(job.weights, name_of(backbone)), backbone, torch_device(job.device));
    torch::manual_seed(job.seed);
    Adapters adapters;
    Adapter& adapter = *(adapters[static_cast<int>(modality)] =
                             std::make_shared<Adapter>(*frozen, modality, design_in(job.recipe)));
    adapter.to(frozen->device());
    Policy policy = policy_of(frozen, adapters);
    TensorFile file{.metadata = {{std::string(name_of(backbone)), hash},
                                 {"encoding", job.recipe.at("encoding")},
                                 {"injection", job.recipe.at("injection")}}};
    if (modality == Modality::behaviour) {
        policy.behaviours = std::make_shared<BehaviourVae>(job.weights);
        file.metadata[std::string(behaviour_vae_name)] = policy.behaviours->hash();
    }
    const Library library =
        share_of_corpus(job.work, job.recipe.at("share_of_scenes").get<double>(), job.seed);
    const Demonstrations demonstrations(library, 0);

    const std::string name = adapter_name(backbone, modality);
    TrainingPlan plan = plan_from(job.recipe, name, job.seed, job.work);
    plan.identity += corpus_hash(job.work) + Json(file.metadata).dump();
    // Variants of one adapter each keep their own.
    plan.checkpoint =
        job.work / fmt::format("{}-{:08x}.checkpoint", name, stable_hash(job.recipe.dump()) >> 32);
    Pool pool(count_in(job.recipe, "rows"));
    const auto keep = [&](const Observations& seen) { pool.add(seen, modality); };
    const Pupil pupil = pupil_of(*frozen, adapters, keep);
    const double logged_share = job.recipe.value("logged_share", 0.0);
    std::int64_t rows_due = 20 * batch;
    std::int64_t logged_rows = 0;
    // Only a track of eight seconds gives rows in a rehearsal, and the scenes may have none.
    constexpr int most_empty_rehearsals = 10'000;
    int empty_rehearsals = 0;
    const StepLoss step_loss = [&, &network = *frozen](int, Random& random) {
        for (rows_due += new_rows; pool.added() < rows_due;) {
            const std::int64_t before = pool.added();
            if (logged_rows >= logged_share * before) {
                practise(modality, library, policy, keep, random);
                continue;
            }
            demonstrations.rehearse(pupil, Telling::intents, random);
            logged_rows += pool.added() - before;
            empty_rehearsals = pool.added() == before ? empty_rehearsals + 1 : 0;
            if (empty_rehearsals > most_empty_rehearsals)
                throw Error("the corpus has no track that is long enough to learn from");
        }
        return loss_of(network, pool, batch, &adapter);
    };
    const double loss = train(adapter, plan, step_loss, progress);

    store_module(adapter, "", file, torch::kFloat16);
    Json result = write_trained(std::move(file), weights_file(job.weights, name), job);
    result["scenes"] = library.recordings.size();
    result["training_loss"] = loss;
    return result;
}

}  // namespace nearmiss::traffic
