#pragma once

#include "models/text/net/bert.h"

namespace nearmiss {

/// A low-rank correction to each of a `Bert`'s attention projections, which starts as none.
class Lora {
public:
    /// Its parameters become those of `owner`.
    Lora(torch::nn::Module& owner, int width, int rank) {
        for (const std::string& projection : Bert::attention_projections()) {
            const std::string name = fmt::format("lora{}_", factors_.size());
            // One at a time, since registering a parameter invalidates the references to earlier ones.
            auto& [down, up] = factors_[projection];
            down = owner.register_parameter(name + "down", torch::randn({rank, width}) / std::sqrt(width));
            up = owner.register_parameter(name + "up", torch::zeros({width, rank}));
        }
    }

    torch::Tensor operator()(const std::string& projection, const torch::Tensor& input) const {
        const auto& [down, up] = factors_.at(projection);
        return torch::linear(torch::linear(input, down), up);
    }

private:
    std::map<std::string, std::pair<torch::Tensor, torch::Tensor>> factors_;
};

}  // namespace nearmiss
