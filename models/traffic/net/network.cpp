#include "models/traffic/net/network.h"

namespace nearmiss::traffic {
namespace {

namespace nn = torch::nn;
using Tensor = torch::Tensor;

}  // namespace

Tensor rows_of(const std::vector<float>& values, at::IntArrayRef shape, torch::Device device) {
    // LibTorch has no read-only view; nothing writes to this one.
    return torch::from_blob(const_cast<float*>(values.data()), {std::ssize(values)}).view(shape).to(device);
}

Inputs inputs_of(const Observations& observations, torch::Device device) {
    return {rows_of(observations.own, {-1, own_width}, device),
            rows_of(observations.others, {-1, others_seen, other_width}, device)};
}

Labels labels_of(const Observations& observations, torch::Device device) {
    std::vector<float> positions;
    std::vector<std::int64_t> lane_changes;
    for (const Label& label : observations.labels) {
        for (const Token& token : label.tokens) {
            positions.push_back(static_cast<float>(token.acceleration));
            positions.push_back(static_cast<float>(token.steering));
        }
        lane_changes.push_back(static_cast<int>(label.lane_change));
    }
    return {torch::tensor(positions).view({-1, planned_tokens, 2}).to(device),
            torch::tensor(lane_changes).to(device)};
}

Tensor normalised(const Tensor& features) {
    return torch::layer_norm(features, {features.size(-1)});
}

nn::Sequential two_layers(int inputs, int hidden, int outputs) {
    return nn::Sequential(nn::Linear(inputs, hidden), nn::ReLU(), nn::Linear(hidden, outputs));
}

Layer::Layer(int width)
    : query_(register_module("query", nn::Linear(width, attention_heads * neighbour_width))),
      gather_(register_module("gather", nn::Linear(attention_heads * neighbour_width, width))),
      expand_(register_module("expand", nn::Linear(width, 2 * width))),
      contract_(register_module("contract", nn::Linear(2 * width, width))) {}

Tensor Layer::forward(Tensor own, const Tensor& others) {
    // Each agent has its own view of its neighbours, so projecting the one query is far cheaper than the
    // keys.
    const Tensor queries = query_(normalised(own)).view({-1, attention_heads, neighbour_width});
    const Tensor weights = (queries.bmm(others.transpose(1, 2)) / std::sqrt(neighbour_width)).softmax(-1);
    own = own + gather_(weights.bmm(others).flatten(1));
    return own + contract_(expand_(normalised(own)).relu());
}

Backbone::Backbone(Shape shape)
    : shape_(checked(shape)),
      own_(register_module("own", two_layers(own_width, 2 * shape.width, shape.width))),
      others_(register_module("others", two_layers(other_width, 2 * neighbour_width, neighbour_width))) {
    for (int i = 0; i < shape.layers; ++i) {
        layers_.push_back(register_module(fmt::format("layer{}", i), std::make_shared<Layer>(shape.width)));
    }
}

Tensor Backbone::modulated(const Tensor& features, const Inputs& inputs, int site) {
    if (!inputs.modulation) return features;
    const auto& [rows, values] = *inputs.modulation;
    const Tensor film = values.select(1, site);
    const Tensor changed = features.index_select(-2, rows) * (1 + film.select(1, 0)) + film.select(1, 1);
    return features.index_copy(-2, rows, changed.to(features.scalar_type()));
}

Tensor Backbone::features(const Inputs& inputs) {
    const Tensor others = others_->forward(inputs.others);
    Tensor own = own_->forward(inputs.own);
    for (int i = 0; i < shape_.layers; ++i) {
        own = layers_[i]->forward(own, others);
        own = modulated(i + 1 == shape_.layers ? normalised(own) : own, inputs, i);
    }
    return own;
}

Adapter::Adapter(const Backbone& backbone, Modality modality, AdapterDesign design)
    : width_(backbone.shape().width),
      design_(design),
      seen_(design.features_seen(modality)),
      encoder_(register_module("encoder", two_layers(seen_.second, control_width / 2, control_width))),
      control_(register_module("control", nn::Linear(control_width, control_width))),
      film_(register_module("film", nn::Linear(control_width, backbone.sites() * 2 * width_))) {
    if (!design.is_film) return;
    nn::init::zeros_(film_->weight);
    nn::init::zeros_(film_->bias);
}

Tensor Adapter::forward(const Tensor& directions) {
    const Tensor encoded = encoder_->forward(directions.narrow(1, seen_.first, seen_.second));
    const Tensor control = normalised(control_(normalised(encoded).relu())).relu();
    const Tensor values = film_(control).unflatten(1, {-1, 2, width_});
    return design_.is_film ? values : values * torch::arange(2, values.options()).unsqueeze(1);
}

}  // namespace nearmiss::traffic
