#pragma once

#include <torch/torch.h>

#include "models/common/safetensors.h"
#include "models/traffic/traffic_model.h"

namespace nearmiss::traffic {

/// FiLM for the directed rows of a batch.
struct Modulation {
    torch::Tensor rows;
    torch::Tensor values;  ///< rows × sites × (scale - 1, shift) × width.
};

/// `Observations` as tensors. Rows that `modulation` does not name are not touched by it.
struct Inputs {
    torch::Tensor own;
    torch::Tensor others;
    std::optional<Modulation> modulation;
};

struct Labels {
    torch::Tensor tokens;  ///< rows × planned_tokens × 2.
    torch::Tensor lane_changes;
};

// On the CPU these give views, which their argument has to outlive.
torch::Tensor rows_of(const std::vector<float>& values, at::IntArrayRef shape, torch::Device device);
Inputs inputs_of(const Observations& observations, torch::Device device);
Labels labels_of(const Observations& observations, torch::Device device);

torch::Tensor normalised(const torch::Tensor& features);
torch::nn::Sequential two_layers(int inputs, int hidden, int outputs);

/// Attention from an agent to those around it, and a feed-forward step.
class Layer : public torch::nn::Module {
public:
    explicit Layer(int width);
    torch::Tensor forward(torch::Tensor own, const torch::Tensor& others);

private:
    torch::nn::Linear query_, gather_, expand_, contract_;
};

/// What both backbones are: an encoder of the agent's view, and some way from its features to tokens.
class Backbone : public torch::nn::Module {
public:
    Shape shape() const { return shape_; }
    torch::Device device() const { return own_->parameters().front().device(); }
    /// How many layers an adapter modulates.
    virtual int sites() const { return shape_.layers; }

    torch::Tensor features(const Inputs& inputs);

    /// For each row. For the next-token model, it is the negative log-likelihood.
    virtual torch::Tensor loss(const Inputs& inputs, const Labels& labels) = 0;
    /// Tokens, and the chances of the lane changes. The acceleration is near the quantile `eagerness`.
    virtual Labels sample(const Inputs& inputs, const torch::Tensor& eagerness) = 0;
    /// Of some likely next tokens, the one nearest to the label: rows × 2. Closed-loop training drives these.
    virtual torch::Tensor nearest_candidate(const Inputs& inputs, const Labels& labels) = 0;

protected:
    explicit Backbone(Shape shape);
    static torch::Tensor modulated(const torch::Tensor& features, const Inputs& inputs, int site);

private:
    Shape shape_;
    torch::nn::Sequential own_, others_;
    std::vector<std::shared_ptr<Layer>> layers_;
};

std::shared_ptr<Backbone> make_backbone(BackboneKind kind, Shape shape);

/// ECoSim's adapter: a direction becomes a control vector, and that a scale and a shift for each layer's
/// output.
class Adapter : public torch::nn::Module {
public:
    Adapter(const Backbone& backbone, Modality modality, AdapterDesign design);
    /// The values of a `Modulation`.
    torch::Tensor forward(const torch::Tensor& directions);

private:
    int width_;
    AdapterDesign design_;
    std::pair<int, int> seen_;  ///< The first feature, and how many.
    torch::nn::Sequential encoder_;
    torch::nn::Linear control_, film_;
};

/// By modality. One may be null as long as no row needs it.
using Adapters = std::array<std::shared_ptr<Adapter>, modality_count>;

Inputs directed_inputs_of(const Observations& observations, const Adapters& adapters, torch::Device device);
Policy policy_of(std::shared_ptr<Backbone> backbone, Adapters adapters);

TensorFile stored(const Backbone& backbone);

/// Frozen, and with the hash of its file.
std::pair<std::shared_ptr<Backbone>, std::string> load_backbone(const std::filesystem::path& path,
                                                                BackboneKind kind, torch::Device device);

}  // namespace nearmiss::traffic
