#pragma once

#include <string>
#include <vector>

#include <torch/torch.h>

#include "models/scene/architecture.h"

namespace nearmiss::scene {

using torch::Tensor;

/// A module whose parts are registered as its members are initialised.
class Net : public torch::nn::Module {
protected:
    template <class Part, class... Args>
    std::shared_ptr<Part> part(const std::string& name, Args... args) {
        return register_module(name, std::make_shared<Part>(args...));
    }
    torch::nn::Linear linear(const std::string& name, int in, int out);
    /// Starts at zero, so that what it adds to starts unchanged.
    torch::nn::Linear zero_linear(const std::string& name, int in, int out);
    Tensor table(const std::string& name, at::IntArrayRef shape, double deviation);
};

Tensor normalised(const Tensor& tokens);

/// Multi-head attention over [batch, tokens, width]. `bias` is added to the scores.
Tensor attend(const Tensor& queries, const Tensor& keys, const Tensor& values, int heads,
              const Tensor& bias = {});

/// The bias that hides the keys for which `present` [batch, keys] is false.
Tensor hiding(const Tensor& present);

/// In a new last dimension.
Tensor waves(const Tensor& values, const Waves& kind);

class Mlp : public Net {
public:
    Mlp(int in, int hidden, int out)
        : up_(linear("up", in, hidden)), down_(zero_linear("down", hidden, out)) {}
    Tensor forward(const Tensor& tokens) { return down_(torch::silu(up_(tokens))); }

private:
    torch::nn::Linear up_;
    torch::nn::Linear down_;
};

class SelfAttention : public Net {
public:
    SelfAttention(int width, int heads);
    Tensor forward(const Tensor& tokens, const Tensor& bias);

private:
    int heads_;
    torch::nn::Linear in_;
    torch::nn::Linear out_;
};

/// A pre-norm transformer layer.
class Layer : public Net {
public:
    Layer(int width, int heads);
    Tensor forward(const Tensor& tokens, const Tensor& bias);

private:
    std::shared_ptr<SelfAttention> attention_;
    std::shared_ptr<Mlp> mlp_;
};

/// [scenes, topic_count].
Tensor codes_tensor(const std::vector<Facts>& facts);
/// The value of each of the scene's topics and of its origin one-hot, side by side: `fact_columns` wide.
Tensor one_hot_facts(const Tensor& codes);

}  // namespace nearmiss::scene
