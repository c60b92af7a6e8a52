#pragma once

#include "models/common/safetensors.h"
#include "models/scene/net/layers.h"
#include "models/text/text_encoder.h"

namespace nearmiss::scene {

struct TextBatch {
    Tensor tokens;   ///< [texts, tokens, text_width]
    Tensor present;  ///< [texts, tokens]

    TextBatch to(torch::Device device) const { return {tokens.to(device), present.to(device)}; }
};

/// Pads [tokens, text_width] tensors to one length.
TextBatch text_batch(const std::vector<Tensor>& texts);

/// From the text encoder's tokens to whitened principal components. Corpus and weights each carry a copy.
struct TextBasis {
    Tensor mean;
    Tensor axes;

    static TextBasis fit(const std::vector<TextEmbedding>& texts);
    static TextBasis load(const TensorFile& file);
    void store(TensorFile& file) const;
    Tensor project(const TextEmbedding& text) const;
};

/// The corpus's captions as projected tokens, at four bits a number, with what each says.
class CaptionStore {
public:
    explicit CaptionStore(const TensorFile& corpus);
    static void store(const std::vector<Tensor>& texts, const std::vector<Facts>& said, TensorFile& corpus);

    const std::vector<Facts>& said() const { return said_; }
    const Tensor& tokens(int caption) const { return tokens_[caption]; }

private:
    std::vector<Facts> said_;
    std::vector<Tensor> tokens_;
};

}  // namespace nearmiss::scene
