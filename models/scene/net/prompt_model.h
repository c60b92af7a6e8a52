#pragma once

#include "models/scene/net/text.h"

namespace nearmiss::scene {

/// Reads what a prompt says of each topic from the text encoder's tokens.
class PromptReader : public Net {
public:
    PromptReader();
    /// Logits, [texts, topic_count, max_topic_values].
    Tensor forward(const TextBatch& text);

private:
    torch::nn::Linear in_;
    torch::nn::Linear neighbours_;
    std::shared_ptr<Layer> layer_;
    torch::nn::Linear relevance_;
    Tensor heads_;
    Tensor biases_;
};

/// How many lanes and actors a scene with given facts has.
class CountRegressor : public Net {
public:
    struct Counts {
        Tensor lane_logits;  ///< One for each count: no layout has a lane more or fewer than it needs.
        Tensor log_actors;   ///< The mean and the log of the deviation of a Gaussian.
        Tensor log_spread;
    };

    CountRegressor();
    /// `room` is the metres of lane that are held, or 0 where the lanes are to be made.
    Counts forward(const Tensor& codes, const Tensor& room);

private:
    torch::nn::Linear in_;
    std::shared_ptr<Mlp> out_;
};

struct PromptModel : Net {
    std::shared_ptr<PromptReader> reader = part<PromptReader>("reader");
    std::shared_ptr<CountRegressor> counts = part<CountRegressor>("counts");
};

}  // namespace nearmiss::scene
