#pragma once

#include <torch/torch.h>

#include "models/common/pretrained.h"
#include "models/text/word_pieces.h"

namespace nearmiss {

struct BertSource {
    PretrainedModel model;
    std::string_view hash;  ///< Of its tensors, since our own weights fit no others.
};

extern const BertSource minilm;
extern const BertSource distilbert;

/// A frozen BERT of six layers, evaluated straight from the tensors of its checkpoint.
class Bert {
public:
    /// Each is optional.
    struct Extras {
        torch::Tensor positions;
        torch::Tensor may_attend;  ///< length × length.
        /// Added to the output of each of the `attention_projections`.
        std::function<torch::Tensor(const std::string& projection, const torch::Tensor& input)> correction;
    };

    Bert(const BertSource& source, torch::Device device, const Progress& progress);

    static std::vector<std::string> attention_projections();

    /// Both throw an `Error` for more than 256 tokens.
    static void require_room_for(std::size_t tokens);
    std::vector<std::int64_t> tokenize(const std::string& text) const;

    /// The last hidden states of `tokens`, which is batch × length.
    torch::Tensor forward(const torch::Tensor& tokens, const Extras& extras) const;

private:
    Bert(const BertSource& source, const std::filesystem::path& folder, torch::Device device);

    torch::Tensor linear(const std::string& name, const torch::Tensor& x) const;
    torch::Tensor normalised(const std::string& name, const torch::Tensor& x) const;
    torch::Tensor layer(const std::string& name, const torch::Tensor& input, const Extras& extras) const;

    WordPieces pieces_;
    torch::Device device_;
    std::map<std::string, torch::Tensor> weights_;
};

}  // namespace nearmiss
