#include "models/traffic/net/network.h"

#include "models/common/net/tensors.h"
#include "models/traffic/traffic_model.h"
#include "runtime/core/json.h"

namespace nearmiss::traffic {
namespace {

namespace nn = torch::nn;
using Tensor = torch::Tensor;

constexpr int heads = 4;
constexpr int neighbour_width = 48;
constexpr int control_width = 256;
constexpr int widest = 4096;
constexpr int deepest = 64;

Tensor rows_of(const std::vector<float>& values, at::IntArrayRef shape, torch::Device device) {
    // LibTorch has no read-only view; nothing writes to this one.
    return torch::from_blob(const_cast<float*>(values.data()), {std::ssize(values)}).view(shape).to(device);
}

Tensor normalised(const Tensor& features) {
    return torch::layer_norm(features, {features.size(-1)});
}

nn::Sequential embedding(int inputs, int hidden, int outputs) {
    return nn::Sequential(nn::Linear(inputs, hidden), nn::ReLU(), nn::Linear(hidden, outputs));
}

Tensor modulated(const Tensor& features, const std::optional<Modulation>& modulation, int layer) {
    if (!modulation) return features;
    const Tensor film = modulation->values.select(1, layer);
    const Tensor directed = features.index_select(0, modulation->rows);
    const Tensor changed = directed * (1 + film.select(1, 0)) + film.select(1, 1);
    return features.index_copy(0, modulation->rows, changed.to(features.scalar_type()));
}

Shape checked(Shape shape) {
    if (shape.width < 1 || shape.width > widest || shape.layers < 1 || shape.layers > deepest) {
        throw Error("a traffic model has a width from 1 to {} and from 1 to {} layers", widest, deepest);
    }
    return shape;
}

const std::string& metadata(const TensorFile& file, const std::string& key) {
    const auto found = file.metadata.find(key);
    if (found == file.metadata.end())
        throw Error("the weights are for another model: they do not state their {}", key);
    return found->second;
}

std::pair<std::shared_ptr<SketchAdapter>, std::string> load_adapter(const std::filesystem::path& weights,
                                                                    Shape shape,
                                                                    const std::string& backbone_hash) {
    const TensorFile file = read_weights(weights / adapter_file);
    return naming_file(weights / adapter_file, [&] {
        if (metadata(file, "backbone") != backbone_hash) {
            throw Error("was trained on the backbone {}, but {} is {}; run `nearmiss train sketch-adapter`",
                        metadata(file, "backbone"), backbone_file, backbone_hash);
        }
        auto adapter = std::make_shared<SketchAdapter>(shape);
        load_module(*adapter, "", file);
        return std::pair(adapter, file.hash);
    });
}

}  // namespace

Inputs inputs_of(const Observations& observations, torch::Device device) {
    return {rows_of(observations.own, {-1, own_width}, device),
            rows_of(observations.others, {-1, others_seen, other_width}, device)};
}

Tensor sketches_of(const Observations& observations, torch::Device device) {
    return rows_of(observations.sketches, {-1, sketch_width}, device);
}

Layer::Layer(int width)
    : query_(register_module("query", nn::Linear(width, heads * neighbour_width))),
      gather_(register_module("gather", nn::Linear(heads * neighbour_width, width))),
      expand_(register_module("expand", nn::Linear(width, 2 * width))),
      contract_(register_module("contract", nn::Linear(2 * width, width))) {}

Tensor Layer::forward(Tensor own, const Tensor& others) {
    // Each agent has its own view of its neighbours, so projecting the one query is far cheaper than the
    // keys.
    const Tensor queries = query_(normalised(own)).view({-1, heads, neighbour_width});
    const Tensor weights = (queries.bmm(others.transpose(1, 2)) / std::sqrt(neighbour_width)).softmax(-1);
    own = own + gather_(weights.bmm(others).flatten(1));
    return own + contract_(expand_(normalised(own)).relu());
}

Backbone::Backbone(Shape shape)
    : shape_(checked(shape)),
      own_(register_module("own", embedding(own_width, 2 * shape.width, shape.width))),
      others_(register_module("others", embedding(other_width, 2 * neighbour_width, neighbour_width))),
      head_(register_module("head", nn::Linear(shape.width, prediction_width))) {
    for (int i = 0; i < shape.layers; ++i) {
        layers_.push_back(register_module(fmt::format("layer{}", i), std::make_shared<Layer>(shape.width)));
    }
}

Tensor Backbone::forward(const Inputs& inputs, const std::optional<Modulation>& modulation) {
    const Tensor others = others_->forward(inputs.others);
    Tensor own = own_->forward(inputs.own);
    for (int i = 0; i < shape_.layers; ++i) {
        own = layers_[i]->forward(own, others);
        own = modulated(i + 1 == shape_.layers ? normalised(own) : own, modulation, i);
    }
    return head_(own).to(torch::kFloat32);
}

SketchAdapter::SketchAdapter(Shape shape)
    : shape_(shape),
      encoder_(register_module("encoder", embedding(sketch_width, control_width / 2, control_width))),
      control_(register_module("control", nn::Linear(control_width, control_width))),
      film_(register_module("film", nn::Linear(control_width, shape.layers * 2 * shape.width))) {
    nn::init::zeros_(film_->weight);
    nn::init::zeros_(film_->bias);
}

Tensor SketchAdapter::forward(const Tensor& sketches) {
    const Tensor control = normalised(control_(normalised(encoder_->forward(sketches)).relu())).relu();
    return film_(control).view({-1, shape_.layers, 2, shape_.width});
}

Policy policy_of(std::shared_ptr<Backbone> backbone, std::shared_ptr<SketchAdapter> adapter) {
    return {[backbone = std::move(backbone), adapter = std::move(adapter)](const Observations& observations) {
        const c10::InferenceMode inference;
        const torch::Device device = backbone->device();
        std::optional<Modulation> modulation;
        if (!observations.directed.empty()) {
            if (!adapter) throw Error("following a sketch needs the sketch adapter, which was not loaded");
            modulation = {torch::tensor(observations.directed).to(device),
                          adapter->forward(sketches_of(observations, device))};
        }
        auto parts = backbone->forward(inputs_of(observations, device), modulation).split(token_bins, 1);
        for (Tensor& part : parts) part = part.softmax(1);
        const Tensor probabilities = torch::cat(parts, 1).cpu();
        const float* first = probabilities.data_ptr<float>();
        std::vector<float> values(first, first + probabilities.numel());
        if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) {
            throw Error("the traffic model's output is not a number: its weights are damaged");
        }
        return values;
    }};
}

TensorFile stored(const Backbone& backbone) {
    TensorFile file;
    file.metadata = {{"width", std::to_string(backbone.shape().width)},
                     {"layers", std::to_string(backbone.shape().layers)}};
    store_module(backbone, "", file);
    return file;
}

TensorFile stored(const SketchAdapter& adapter, const std::string& backbone_hash) {
    TensorFile file;
    file.metadata = {{"backbone", backbone_hash}};
    store_module(adapter, "", file);
    return file;
}

std::pair<std::shared_ptr<Backbone>, std::string> load_backbone(const std::filesystem::path& weights,
                                                                torch::Device device) {
    const TensorFile file = read_weights(weights / backbone_file);
    return naming_file(weights / backbone_file, [&] {
        const auto number = [&](const std::string& key) {
            return parse_json(metadata(file, key)).get<int>();
        };
        auto backbone = std::make_shared<Backbone>(Shape{number("width"), number("layers")});
        load_module(*backbone, "", file);
        backbone->to(device);
        for (Tensor& parameter : backbone->parameters()) parameter.set_requires_grad(false);
        return std::pair(backbone, file.hash);
    });
}

Policy load_policy(const std::filesystem::path& weights, Parts parts, Device device) {
    const auto [backbone, backbone_hash] = load_backbone(weights, torch_device(device));
    std::map<std::string, std::string> models{{"traffic", backbone_hash}};
    std::shared_ptr<SketchAdapter> adapter;
    if (parts == Parts::backbone_and_adapter) {
        std::tie(adapter, models["sketch-adapter"]) = load_adapter(weights, backbone->shape(), backbone_hash);
        adapter->to(torch_device(device));
    }
    return {policy_of(backbone, adapter).predict, std::move(models)};
}

}  // namespace nearmiss::traffic
