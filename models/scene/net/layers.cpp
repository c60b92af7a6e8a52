#include "models/scene/net/layers.h"

namespace nearmiss::scene {

torch::nn::Linear Net::linear(const std::string& name, int in, int out) {
    return register_module(name, torch::nn::Linear(in, out));
}

torch::nn::Linear Net::zero_linear(const std::string& name, int in, int out) {
    torch::nn::Linear layer = linear(name, in, out);
    torch::nn::init::zeros_(layer->weight);
    torch::nn::init::zeros_(layer->bias);
    return layer;
}

Tensor Net::table(const std::string& name, at::IntArrayRef shape, double deviation) {
    return register_parameter(name, torch::randn(shape) * deviation);
}

Tensor normalised(const Tensor& tokens) {
    return torch::layer_norm(tokens, {tokens.size(-1)});
}

Tensor attend(const Tensor& queries, const Tensor& keys, const Tensor& values, int heads,
              const Tensor& bias) {
    // On matrices this small, bfloat16 costs more in conversions than it saves.
    const c10::impl::ExcludeDispatchKeyGuard full_precision(c10::autocast_dispatch_keyset);
    const auto by_head = [&](const Tensor& tokens) {
        return tokens.to(torch::kFloat32).unflatten(2, {heads, -1}).transpose(1, 2);
    };
    const Tensor asking = by_head(queries);
    Tensor scores = (asking / std::sqrt(asking.size(-1))).matmul(by_head(keys).transpose(2, 3));
    if (bias.defined()) scores = scores + bias;
    return scores.softmax(-1).matmul(by_head(values)).transpose(1, 2).flatten(2);
}

Tensor hiding(const Tensor& present) {
    // Not much lower, because exp() is slow on results that underflow.
    constexpr double hidden = -50;
    return (present.logical_not().to(torch::kFloat32) * hidden).unsqueeze(1).unsqueeze(1);
}

Tensor waves(const Tensor& values, const Waves& kind) {
    const Tensor frequencies =
        torch::linspace(std::log(kind.lowest), std::log(kind.highest), kind.count, values.options()).exp();
    const Tensor phases = values.unsqueeze(-1) * frequencies;
    return torch::cat({phases.sin(), phases.cos()}, -1);
}

SelfAttention::SelfAttention(int width, int heads)
    : heads_(heads), in_(linear("in", width, 3 * width)), out_(zero_linear("out", width, width)) {}

Tensor SelfAttention::forward(const Tensor& tokens, const Tensor& bias) {
    const auto parts = in_(tokens).chunk(3, -1);
    return out_(attend(parts[0], parts[1], parts[2], heads_, bias));
}

Layer::Layer(int width, int heads)
    : attention_(part<SelfAttention>("attention", width, heads)),
      mlp_(part<Mlp>("mlp", width, 2 * width, width)) {}

Tensor Layer::forward(const Tensor& tokens, const Tensor& bias) {
    const Tensor mixed = tokens + attention_->forward(normalised(tokens), bias);
    return mixed + mlp_->forward(normalised(mixed));
}

Tensor codes_tensor(const std::vector<Facts>& facts) {
    std::vector<std::int64_t> codes;
    for (const Facts& each : facts) {
        for (const int code : codes_of(each)) codes.push_back(code);
    }
    return torch::tensor(codes).view({-1, topic_count});
}

Tensor one_hot_facts(const Tensor& codes) {
    // "Unsaid" is all zeros.
    const Tensor shown = codes.narrow(1, 0, scene_topic_count + 1);
    return (torch::one_hot(shown, max_topic_values) * (shown > 0).unsqueeze(-1))
        .flatten(1)
        .to(torch::kFloat32);
}

}  // namespace nearmiss::scene
