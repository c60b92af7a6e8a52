#include "models/text/text_encoder.h"

#include <span>

#include "models/common/net/tensors.h"
#include "models/common/pretrained.h"
#include "models/text/word_pieces.h"
#include "runtime/core/files.h"

namespace nearmiss {
namespace {

using Tensor = torch::Tensor;
using Tokens = std::vector<std::int64_t>;

constexpr int layers = 6;
constexpr int heads = 12;
constexpr std::size_t vocabulary_size = 30522;
constexpr std::size_t max_tokens = 256;
constexpr std::size_t max_text_bytes = 20'000;
constexpr std::size_t batch_size = 64;
constexpr std::string_view weights_hash = "dd0ab0f901232c00";

const PretrainedModel source{std::string(text_encoder_name),
                             "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
                             {"model.safetensors", "vocab.txt"},
                             "NEARMISS_TEXT_ENCODER"};

WordPieces read_vocabulary(const std::filesystem::path& file) {
    return naming_file(file, [&] {
        WordPieces pieces(read_file(file));
        if (pieces.size() != vocabulary_size) throw Error("is not the vocabulary of {}", text_encoder_name);
        return pieces;
    });
}

}  // namespace

/// BERT, evaluated straight from the tensors of its checkpoint.
struct TextEncoder::Model {
    WordPieces pieces;
    torch::Device device;
    std::map<std::string, Tensor> weights;

    Model(const std::filesystem::path& folder, torch::Device target)
        : pieces(read_vocabulary(folder / "vocab.txt")), device(target) {
        const auto file = folder / "model.safetensors";
        const TensorFile stored = read_safetensors(file);
        if (stored.hash != weights_hash) {
            throw Error("{}: is not {}, which the scene model was trained with", file.string(),
                        text_encoder_name);
        }
        for (const auto& [name, tensor] : stored.tensors) weights[name] = to_tensor(tensor).to(device);
    }

    Tokens tokenize(const std::string& text) const {
        if (text.size() <= max_text_bytes) {
            Tokens tokens = pieces.tokenize(text);
            if (tokens.size() <= max_tokens) return tokens;
        }
        throw Error("the text is too long: the limit is {} word pieces, or about 180 words", max_tokens);
    }

    Tensor linear(const std::string& name, const Tensor& x) const {
        return torch::linear(x, weights.at(name + ".weight"), weights.at(name + ".bias"));
    }

    Tensor normalised(const std::string& name, const Tensor& x) const {
        return torch::layer_norm(x, {text_embedding_width}, weights.at(name + ".LayerNorm.weight"),
                                 weights.at(name + ".LayerNorm.bias"), 1e-12);
    }

    Tensor layer(const std::string& name, const Tensor& input) const {
        const auto by_head = [&](const char* part) {
            return linear(name + "attention.self." + part, input).unflatten(2, {heads, -1}).transpose(1, 2);
        };
        const Tensor attended =
            torch::scaled_dot_product_attention(by_head("query"), by_head("key"), by_head("value"))
                .transpose(1, 2)
                .flatten(2);
        const Tensor x =
            normalised(name + "attention.output", input + linear(name + "attention.output.dense", attended));
        const Tensor hidden = torch::gelu(linear(name + "intermediate.dense", x));
        return normalised(name + "output", x + linear(name + "output.dense", hidden));
    }

    /// `tokens` is batch × length, without padding.
    Tensor forward(const Tensor& tokens) const {
        Tensor x = torch::embedding(weights.at("embeddings.word_embeddings.weight"), tokens.to(device)) +
                   weights.at("embeddings.position_embeddings.weight").slice(0, 0, tokens.size(1)) +
                   weights.at("embeddings.token_type_embeddings.weight")[0];
        x = normalised("embeddings", x);
        for (int index = 0; index < layers; ++index) x = layer(fmt::format("encoder.layer.{}.", index), x);
        return x.cpu().contiguous();
    }
};

TextEncoder::TextEncoder(Device device, const Progress& progress)
    : model_(std::make_unique<Model>(pretrained_folder(source, progress), torch_device(device))) {}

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
            const Tensor states = model_->forward(torch::stack(rows));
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
