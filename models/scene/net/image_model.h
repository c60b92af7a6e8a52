#pragma once

#include "models/scene/net/denoiser.h"
#include "models/scene/net/prompt_model.h"
#include "models/scene/photo/evidence.h"

namespace nearmiss::scene {

/// What reads a photo's cues: the road's topics by attention, and the number of actors from a sum.
class CueReader : public Net {
public:
    Tensor topics(const TextBatch& cues) { return topics_->forward(cues); }
    Tensor actor_count(const TextBatch& cues) {
        return (counter_->forward(cues.tokens).squeeze(2) * cues.present).sum(1);
    }

private:
    std::shared_ptr<PromptReader> topics_ = part<PromptReader>("topics");
    std::shared_ptr<Mlp> counter_ = part<Mlp>("counter", cue_width, 32, 1);
};

/// The cues take the place of the text's tokens.
inline Tensor tensor_of(const Cues& cues) {
    static_assert(cue_width == text_width);
    return torch::tensor(cues).view({-1, cue_width});
}

}  // namespace nearmiss::scene
