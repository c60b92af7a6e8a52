#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include <torch/torch.h>

#include "runtime/core/json.h"
#include "runtime/core/progress.h"
#include "runtime/core/random.h"

namespace nearmiss {

struct TrainingPlan {
    std::string name;  ///< Shown with the progress.
    int steps = 0;
    double muon_rate = 0.006;  ///< For matrices with both sides of 32 or more. 0 leaves them to AdamW.
    double adam_rate = 0.0015;
    double weight_decay = 0.01;
    double average_decay = 0;  ///< Of the moving average that ends up in the module; 0 for none.
    std::uint64_t seed = default_seed;
    std::filesystem::path checkpoint;
    /// Whatever else decides the result (the recipe, the data's hash). A checkpoint of another is not
    /// resumed.
    std::string identity;
};

/// Reads steps, muon_rate, adam_rate, weight_decay and average_decay from a recipe, which becomes the
/// identity.
TrainingPlan plan_from(const Json& recipe, std::string name, std::uint64_t seed,
                       const std::filesystem::path& work);

/// One step's loss. All randomness comes from `random` or LibTorch, both seeded by the step.
using StepLoss = std::function<torch::Tensor(int step, Random& random)>;

/// Trains the parameters that require gradients, with warm-up and a linear decay. Saves a checkpoint every
/// half minute and resumes from it, with the same result as an unbroken run. Returns the recent mean loss.
double train(torch::nn::Module& module, const TrainingPlan& plan, const StepLoss& loss,
             const Progress& progress);

/// While it lives, matrix products run in bfloat16 where the device is fast at that.
class MixedPrecision {
public:
    explicit MixedPrecision(torch::Device device);
    ~MixedPrecision();
    MixedPrecision(const MixedPrecision&) = delete;
    MixedPrecision& operator=(const MixedPrecision&) = delete;

private:
    torch::DeviceType type_;
    bool was_enabled_;
};

}  // namespace nearmiss
