#include "models/vision/net/weights.h"

namespace nearmiss::vision {
namespace {

constexpr int layers = 6;
constexpr int heads = 8;
constexpr double epsilon = 1e-5;
constexpr double least_sureness = 0.5;

std::optional<Thing> thing_of(int coco_class) {
    constexpr int first_tableware = 44;
    constexpr int potted_plant = 64;
    constexpr int clock = 85;
    static const std::map<int, Thing> street{
        {1, Thing::person},         {2, Thing::bicycle},    {3, Thing::car},
        {4, Thing::motorbike},      {6, Thing::bus},        {8, Thing::truck},
        {10, Thing::traffic_light}, {13, Thing::stop_sign}, {18, Thing::animal},
        {19, Thing::animal},        {20, Thing::animal},    {21, Thing::animal}};
    if (street.contains(coco_class)) return street.at(coco_class);
    return coco_class >= first_tableware && coco_class != potted_plant && coco_class != clock
               ? std::optional(Thing::indoor)
               : std::nullopt;
}

/// ResNet-50, without its head.
Tensor features_of(const Weights& weights, const Tensor& image) {
    const std::string root = "model.backbone.conv_encoder.model.";
    const auto convolved = [&](const Tensor& x, const std::string& convolution, const std::string& norm,
                               int stride) {
        const Tensor& kernel = weights[root + convolution + ".weight"];
        const Tensor scale =
            weights[root + norm + ".weight"] * (weights[root + norm + ".running_var"] + epsilon).rsqrt();
        const Tensor bias = weights[root + norm + ".bias"] - weights[root + norm + ".running_mean"] * scale;
        return torch::conv2d(x, kernel * scale.view({-1, 1, 1, 1}), bias, stride, kernel.size(2) / 2);
    };
    Tensor x = torch::max_pool2d(
        convolved(image.contiguous(torch::MemoryFormat::ChannelsLast), "conv1", "bn1", 2).relu_(), 3, 2, 1);
    for (int stage = 1; stage <= 4; ++stage) {
        for (int index = 0; weights.has(fmt::format("{}layer{}.{}.conv1.weight", root, stage, index));
             ++index) {
            const std::string block = fmt::format("layer{}.{}.", stage, index);
            const int stride = stage > 1 && index == 0 ? 2 : 1;
            Tensor inner = convolved(x, block + "conv1", block + "bn1", 1).relu_();
            inner = convolved(inner, block + "conv2", block + "bn2", stride).relu_();
            inner = convolved(inner, block + "conv3", block + "bn3", 1);
            x = inner
                    .add_(index == 0 ? convolved(x, block + "downsample.0", block + "downsample.1", stride)
                                     : x)
                    .relu_();
        }
    }
    return torch::conv2d(x, weights["model.input_projection.weight"], weights["model.input_projection.bias"]);
}

/// [1, cells, 256]: waves of each cell's row, and then of its column.
Tensor positions_of(const Tensor& features) {
    constexpr int frequencies = 64;
    const std::int64_t rows = features.size(2), columns = features.size(3);
    const Tensor periods = torch::pow(10'000, torch::arange(frequencies, features.options()) / frequencies);
    const auto waves = [&](std::int64_t count) {
        const Tensor phases =
            (2 * pi * torch::arange(1, count + 1, features.options()) / count).unsqueeze(1) / periods;
        return torch::stack({phases.sin(), phases.cos()}, 2).flatten(1);
    };
    return torch::cat({waves(rows).unsqueeze(1).expand({-1, columns, -1}),
                       waves(columns).unsqueeze(0).expand({rows, -1, -1})},
                      2)
        .view({1, rows * columns, -1});
}

Tensor answers_to(const Weights& weights, const Tensor& features) {
    const auto attention = [&](const std::string& name, const Tensor& x, const Tensor& asking,
                               const Tensor& keys, const Tensor& values) {
        const Tensor read =
            attended(weights.linear(name + ".q_proj", asking), weights.linear(name + ".k_proj", keys),
                     weights.linear(name + ".v_proj", values), heads);
        return weights.normalised(name + "_layer_norm", x + weights.linear(name + ".out_proj", read),
                                  epsilon);
    };
    const auto mixed = [&](const std::string& layer, const Tensor& x) {
        return weights.normalised(layer + "final_layer_norm",
                                  x + weights.linear(layer + "fc2", weights.linear(layer + "fc1", x).relu()),
                                  epsilon);
    };
    const Tensor places = positions_of(features);
    Tensor cells = features.flatten(2).transpose(1, 2);
    for (int index = 0; index < layers; ++index) {
        const std::string layer = fmt::format("model.encoder.layers.{}.", index);
        cells = mixed(layer, attention(layer + "self_attn", cells, cells + places, cells + places, cells));
    }
    const Tensor slots = weights["model.query_position_embeddings.weight"].unsqueeze(0);
    Tensor x = torch::zeros_like(slots);
    for (int index = 0; index < layers; ++index) {
        const std::string layer = fmt::format("model.decoder.layers.{}.", index);
        x = attention(layer + "self_attn", x, x + slots, x + slots, x);
        x = mixed(layer, attention(layer + "encoder_attn", x, x + slots, cells + places, cells));
    }
    return weights.normalised("model.decoder.layernorm", x, epsilon)[0];
}

}  // namespace

std::vector<Detection> Vision::detect(const Picture& picture) const {
    const torch::NoGradGuard no_gradients;
    const Weights& weights = *detector_;
    // As it was trained: 800 pixels on the short side, and at most 1333 on the long one.
    const double scale = std::min(800.0 / std::min(picture.width, picture.height),
                                  1333.0 / std::max(picture.width, picture.height));
    const Tensor answers = answers_to(
        weights, features_of(weights, weights.input_of(picture, static_cast<int>(scale * picture.width),
                                                       static_cast<int>(scale * picture.height))));
    const Tensor chances =
        weights.linear("class_labels_classifier", answers).softmax(1).narrow(1, 0, 91).cpu();
    const Tensor inner =
        weights.linear("bbox_predictor.layers.1", weights.linear("bbox_predictor.layers.0", answers).relu())
            .relu();
    const Tensor shares = weights.linear("bbox_predictor.layers.2", inner).sigmoid().cpu();
    const auto boxes = shares.accessor<float, 2>();

    std::vector<Detection> found;
    for (int slot = 0; slot < boxes.size(0); ++slot) {
        const auto thing = thing_of(chances[slot].argmax().item<int>());
        // Doubt between a car and a truck is no doubt that something is there.
        const auto sureness = chances[slot].sum().item<double>();
        if (!thing || sureness < least_sureness) continue;
        const Vec2 middle{boxes[slot][0] * picture.width - 0.5, boxes[slot][1] * picture.height - 0.5};
        const Vec2 half{boxes[slot][2] * picture.width / 2.0, boxes[slot][3] * picture.height / 2.0};
        found.push_back({*thing, sureness, middle - half, middle + half});
    }
    std::ranges::stable_sort(found, std::greater{}, &Detection::sureness);
    return found;
}

}  // namespace nearmiss::vision
