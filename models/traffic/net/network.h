#pragma once

#include <torch/torch.h>

#include "models/common/safetensors.h"
#include "models/traffic/policy.h"

namespace nearmiss::traffic {

struct Shape {
    int width = 0;
    int layers = 0;
};

/// `Observations` as tensors.
struct Inputs {
    torch::Tensor own;
    torch::Tensor others;
};

// On the CPU these give views, which `observations` has to outlive.
Inputs inputs_of(const Observations& observations, torch::Device device);
torch::Tensor sketches_of(const Observations& observations, torch::Device device);

/// FiLM for the directed rows of a batch.
struct Modulation {
    torch::Tensor rows;
    torch::Tensor values;  ///< rows × layers × (scale - 1, shift) × width.
};

/// Attention from an agent to those around it, and a feed-forward step.
class Layer : public torch::nn::Module {
public:
    explicit Layer(int width);
    torch::Tensor forward(torch::Tensor own, const torch::Tensor& others);

private:
    torch::nn::Linear query_, gather_, expand_, contract_;
};

/// The next-token model.
class Backbone : public torch::nn::Module {
public:
    explicit Backbone(Shape shape);

    /// Logits, `prediction_width` a row. Rows that `modulation` does not name are not touched by it.
    torch::Tensor forward(const Inputs& inputs, const std::optional<Modulation>& modulation = {});
    Shape shape() const { return shape_; }
    torch::Device device() const { return head_->weight.device(); }

private:
    Shape shape_;
    torch::nn::Sequential own_, others_;
    std::vector<std::shared_ptr<Layer>> layers_;
    torch::nn::Linear head_;
};

/// ECoSim's adapter: a sketch becomes a control vector, and that a scale and a shift for each layer's output.
/// Untrained, it is the identity.
class SketchAdapter : public torch::nn::Module {
public:
    explicit SketchAdapter(Shape shape);
    /// The values of a `Modulation`.
    torch::Tensor forward(const torch::Tensor& sketches);

private:
    Shape shape_;
    torch::nn::Sequential encoder_;
    torch::nn::Linear control_, film_;
};

/// `adapter` may be null as long as no row is directed.
Policy policy_of(std::shared_ptr<Backbone> backbone, std::shared_ptr<SketchAdapter> adapter);

TensorFile stored(const Backbone& backbone);
TensorFile stored(const SketchAdapter& adapter, const std::string& backbone_hash);

/// Frozen, and with the hash of its file.
std::pair<std::shared_ptr<Backbone>, std::string> load_backbone(const std::filesystem::path& weights,
                                                                torch::Device device);

}  // namespace nearmiss::traffic
