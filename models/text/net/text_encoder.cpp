#include "models/text/text_encoder.h"

#include <span>

#include "models/common/net/tensors.h"
#include "models/text/net/bert.h"

namespace nearmiss {
namespace {

using Tensor = torch::Tensor;
using Tokens = std::vector<std::int64_t>;

constexpr std::size_t batch_size = 64;

}  // namespace

TextEncoder::TextEncoder(Device device, const Progress& progress)
    : model_(std::make_unique<Bert>(minilm, torch_device(device), progress)) {}

TextEncoder::~TextEncoder() = default;

std::vector<TextEmbedding> TextEncoder::encode(const std::vector<std::string>& texts) const {
    // Texts of one length go together, so that nothing is padded or masked.
    std::vector<Tokens> tokens;
    std::map<std::size_t, std::vector<std::size_t>> texts_by_length;
    for (const std::string& text : texts) {
        tokens.push_back(model_->tokenize(text));
        texts_by_length[tokens.back().size()].push_back(tokens.size() - 1);
    }

    const torch::NoGradGuard no_gradients;
    std::vector<TextEmbedding> embeddings(texts.size());
    for (const auto& [length, indices] : texts_by_length) {
        for (std::size_t first = 0; first < indices.size(); first += batch_size) {
            const auto batch =
                std::span(indices).subspan(first, std::min(batch_size, indices.size() - first));
            std::vector<Tensor> rows;
            for (const std::size_t index : batch) rows.push_back(torch::tensor(tokens[index]));
            const Tensor states = model_->forward(torch::stack(rows), {}).cpu().contiguous();
            const float* values = states.data_ptr<float>();
            for (const std::size_t index : batch) {
                const float* end = values + length * text_embedding_width;
                embeddings[index] = {static_cast<int>(length), {values, end}};
                values = end;
            }
        }
    }
    return embeddings;
}

}  // namespace nearmiss
