#include "models/text/net/bert.h"

#include "models/common/net/tensors.h"
#include "models/text/text_encoder.h"
#include "runtime/core/files.h"

namespace nearmiss {
namespace {

using Tensor = torch::Tensor;

constexpr int layers = 6;
constexpr int heads = 12;
constexpr std::size_t vocabulary_size = 30522;
constexpr std::size_t max_tokens = 256;
constexpr std::size_t max_text_bytes = 20'000;

Error too_long() {
    return Error("the text is too long: the limit is {} word pieces, or about 180 words", max_tokens);
}

WordPieces read_vocabulary(const std::filesystem::path& file, const std::string& model) {
    return naming_file(file, [&] {
        WordPieces pieces(read_file(file));
        if (pieces.size() != vocabulary_size) throw Error("is not the vocabulary of {}", model);
        return pieces;
    });
}

/// DistilBERT has BERT's layers under other names.
std::string as_in_bert(std::string name) {
    constexpr auto renamings = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"distilbert.", ""},
         {"transformer.", "encoder."},
         {"q_lin", "self.query"},
         {"k_lin", "self.key"},
         {"v_lin", "self.value"},
         {"out_lin", "output.dense"},
         {"sa_layer_norm", "attention.output.LayerNorm"},
         {"ffn.lin1", "intermediate.dense"},
         {"ffn.lin2", "output.dense"},
         {"output_layer_norm", "output.LayerNorm"}});
    for (const auto& [from, to] : renamings) {
        if (const auto at = name.find(from); at != std::string::npos) name.replace(at, from.size(), to);
    }
    return name;
}

std::string layer_name(int index) {
    return fmt::format("encoder.layer.{}.", index);
}

}  // namespace

const BertSource minilm{{std::string(text_encoder_name),
                         "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
                         {"model.safetensors", "vocab.txt"},
                         "NEARMISS_TEXT_ENCODER"},
                        "dd0ab0f901232c00"};

const BertSource distilbert{{"distilbert/distilbert-base-uncased",
                             "12040accade4e8a0f71eabdb258fecc2e7e948be",
                             {"model.safetensors", "vocab.txt"},
                             "NEARMISS_SENTENCE_ENCODER"},
                            "d837c08b74da1bc5"};

Bert::Bert(const BertSource& source, torch::Device device, const Progress& progress)
    : Bert(source, pretrained_folder(source.model, progress), device) {}

Bert::Bert(const BertSource& source, const std::filesystem::path& folder, torch::Device device)
    : pieces_(read_vocabulary(folder / "vocab.txt", source.model.name)), device_(device) {
    const auto file = folder / "model.safetensors";
    TensorFile stored = read_safetensors(file);
    if (stored.hash != source.hash)
        throw Error("{}: is not {}, which Nearmiss's models were trained with", file.string(),
                    source.model.name);
    for (auto& [name, tensor] : stored.tensors)
        weights_[as_in_bert(name)] = to_tensor(std::exchange(tensor, {})).to(device);
}

std::vector<std::string> Bert::attention_projections() {
    std::vector<std::string> names;
    for (int index = 0; index < layers; ++index) {
        for (const char* part : {"self.query", "self.key", "self.value", "output.dense"})
            names.push_back(layer_name(index) + "attention." + part);
    }
    return names;
}

void Bert::require_room_for(std::size_t tokens) {
    if (tokens > max_tokens) throw too_long();
}

std::vector<std::int64_t> Bert::tokenize(const std::string& text) const {
    if (text.size() > max_text_bytes) throw too_long();
    std::vector<std::int64_t> tokens = pieces_.tokenize(text);
    require_room_for(tokens.size());
    return tokens;
}

Tensor Bert::linear(const std::string& name, const Tensor& x) const {
    return torch::linear(x, weights_.at(name + ".weight"), weights_.at(name + ".bias"));
}

Tensor Bert::normalised(const std::string& name, const Tensor& x) const {
    return torch::layer_norm(x, {x.size(-1)}, weights_.at(name + ".LayerNorm.weight"),
                             weights_.at(name + ".LayerNorm.bias"), 1e-12);
}

Tensor Bert::layer(const std::string& name, const Tensor& input, const Extras& extras) const {
    const auto projected = [&](const char* part, const Tensor& x) {
        const std::string projection = name + "attention." + part;
        return extras.correction ? linear(projection, x) + extras.correction(projection, x)
                                 : linear(projection, x);
    };
    const auto by_head = [&](const char* part) {
        return projected(part, input).unflatten(2, {heads, -1}).transpose(1, 2);
    };
    const auto mask = extras.may_attend.defined() ? std::optional(extras.may_attend) : std::nullopt;
    const Tensor attended = torch::scaled_dot_product_attention(by_head("self.query"), by_head("self.key"),
                                                                by_head("self.value"), mask)
                                .transpose(1, 2)
                                .flatten(2);
    const Tensor x = normalised(name + "attention.output", input + projected("output.dense", attended));
    const Tensor hidden = torch::gelu(linear(name + "intermediate.dense", x));
    return normalised(name + "output", x + linear(name + "output.dense", hidden));
}

Tensor Bert::forward(const Tensor& tokens, const Extras& extras) const {
    const Tensor positions = extras.positions.defined() ? extras.positions : torch::arange(tokens.size(1));
    Tensor x = torch::embedding(weights_.at("embeddings.word_embeddings.weight"), tokens.to(device_)) +
               torch::embedding(weights_.at("embeddings.position_embeddings.weight"), positions.to(device_));
    if (const auto types = weights_.find("embeddings.token_type_embeddings.weight"); types != weights_.end())
        x = x + types->second[0];
    x = normalised("embeddings", x);
    for (int index = 0; index < layers; ++index) x = layer(layer_name(index), x, extras);
    return x;
}

}  // namespace nearmiss
