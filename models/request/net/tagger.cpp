#include "models/request/tagger.h"

#include "models/common/net/tensors.h"
#include "models/common/net/training.h"
#include "models/common/weights.h"
#include "models/request/learning/narratives.h"
#include "models/request/learning/variations.h"
#include "models/request/mentions.h"
#include "models/request/reports.h"
#include "models/text/net/bert.h"
#include "models/text/net/lora.h"

namespace nearmiss::request {
namespace {

namespace nn = torch::nn;
using Tensor = torch::Tensor;
using Indices = std::vector<std::int64_t>;

constexpr int width = 384;
constexpr int rank = 32;
constexpr int pointer_width = 96;
constexpr int farthest = 24;
constexpr std::size_t row_length = 128;

Indices table_sizes() {
    Indices sizes;
    for (int table = 0; table < table_count; ++table)
        sizes.push_back(1 + std::ssize(tags_of(static_cast<Table>(table))));
    return sizes;
}

/// A word is never more, so that any fits a window.
Indices pieces_of(const Bert& bert, const Word& word) {
    constexpr std::size_t most_bytes = 64;
    const Indices own = bert.tokenize(word.text.size() > most_bytes ? "_" : word.text);
    return {own.begin() + 1, own.end() - 1};
}

/// Prompts side by side in rows, in which they cannot see each other. Each has a "word" before its first,
/// which stands for the ego, and one after its last, for a road user who is not named.
struct Packed {
    std::size_t length = row_length;
    Indices tokens, positions, prompts, words;  ///< For each place in the rows; padding is in word 0.
    Indices prompt_of_word{-1};
    Indices first_words;  ///< Of each prompt.

    void add(const Bert& bert, std::span<const Word> text) {
        std::vector<Indices> pieces{{bert.tokenize("").front()}};
        for (const Word& word : text) pieces.push_back(pieces_of(bert, word));
        pieces.push_back({bert.tokenize("").back()});
        std::size_t count = 0;
        for (const Indices& each : pieces) count += each.size();
        if (tokens.empty()) length = std::max(length, count);
        if (count > length) return;
        if (tokens.size() % length + count > length) finish_row();
        first_words.push_back(std::ssize(prompt_of_word));
        for (std::int64_t position = 0; const Indices& each : pieces) {
            for (const std::int64_t token : each)
                place(token, position++, std::ssize(first_words), std::ssize(prompt_of_word));
            prompt_of_word.push_back(std::ssize(first_words));
        }
    }

    void place(std::int64_t token, std::int64_t position, std::int64_t prompt, std::int64_t word) {
        tokens.push_back(token);
        positions.push_back(position);
        prompts.push_back(prompt);
        words.push_back(word);
    }

    void finish_row() {
        while (tokens.size() % length != 0) place(0, 0, 0, 0);
    }
};

}  // namespace

class Tagger::Network : public nn::Module {
public:
    Network(torch::Device device, std::shared_ptr<const Bert> encoder)
        : bert(std::move(encoder)),
          lora_(*this, width, rank),
          mixing_(register_module(
              "mixing", nn::Sequential(nn::Linear(width, width), nn::GELU(), nn::Linear(width, width)))),
          tags_(register_module("tags", nn::Linear(width, torch::tensor(table_sizes()).sum().item<int>()))),
          pointer_(register_module("pointer", nn::Linear(width, 2 * pointer_width))),
          nearness_(register_parameter("nearness", torch::zeros({2 * farthest + 1}))) {
        to(device);
    }

    /// For each word, the logits of each table, and then those of the word that owns it.
    std::vector<Tensor> forward(Packed packed) {
        packed.finish_row();
        const torch::Device device = nearness_.device();
        const auto rows_of = [&](const Indices& values) {
            return torch::tensor(values).view({-1, 1, static_cast<std::int64_t>(packed.length)}).to(device);
        };
        const Tensor prompts = rows_of(packed.prompts);
        const Tensor states = bert->forward(rows_of(packed.tokens).squeeze(1),
                                            {rows_of(packed.positions).squeeze(1),
                                             prompts.unsqueeze(2) == prompts.unsqueeze(3), lora_})
                                  .flatten(0, 1)
                                  .to(torch::kFloat32);
        const Tensor owners = torch::tensor(packed.prompt_of_word).to(device);
        const Tensor of_word = torch::tensor(packed.words).to(device);
        Tensor words = torch::zeros({owners.size(0), width}, states.options()).index_add(0, of_word, states) /
                       of_word.bincount({}, owners.size(0)).clamp_min(1).unsqueeze(1);
        words = words + mixing_->forward(words);

        const auto ends = pointer_(words).chunk(2, 1);
        const Tensor index = torch::arange(owners.size(0), device);
        const Tensor apart = (index.unsqueeze(0) - index.unsqueeze(1)).clamp(-farthest, farthest) + farthest;
        const Tensor pointers = ends[0].matmul(ends[1].t()).to(torch::kFloat32) / std::sqrt(pointer_width) +
                                3 * nearness_.take(apart);
        std::vector<Tensor> logits = tags_(words).to(torch::kFloat32).split_with_sizes(table_sizes(), 1);
        logits.push_back(pointers.masked_fill(owners.unsqueeze(0) != owners.unsqueeze(1), -1e4));
        return logits;
    }

    const std::shared_ptr<const Bert> bert;

private:
    Lora lora_;
    nn::Sequential mixing_;
    nn::Linear tags_, pointer_;
    Tensor nearness_;
};

namespace {

/// A word may point to any mention of its owner, so the loss is that of their summed chance.
Tensor tagging_loss(Tagger::Network& network, const std::function<Lesson(Random&)>& next, std::size_t rows,
                    Random& random) {
    Packed packed;
    Indices labels(table_count, no_label), pointing, pointed;
    while (packed.tokens.size() + row_length / 4 < rows * row_length) {
        const Lesson lesson = next(random);
        const std::size_t before = packed.first_words.size();
        packed.add(*network.bert, lesson.words);
        if (packed.first_words.size() == before) continue;
        labels.insert(labels.end(), table_count, no_label);
        for (std::int64_t word = 0; word < std::ssize(lesson.words); ++word) {
            labels.insert(labels.end(), lesson.tags[word].begin(), lesson.tags[word].end());
            for (const int target : lesson.targets[word]) {
                pointing.push_back(packed.first_words.back() + 1 + word);
                pointed.push_back(packed.first_words.back() + target);
            }
        }
        labels.insert(labels.end(), table_count, no_label);
    }
    const std::vector<Tensor> logits = network.forward(packed);
    const torch::Device device = logits[0].device();
    const Tensor truth = torch::tensor(labels).view({-1, table_count}).to(device);
    Tensor loss = torch::zeros({}, logits[0].options());
    for (std::int64_t i = 0; i < table_count; ++i)
        loss =
            loss + torch::cross_entropy_loss(logits[i], truth.select(1, i), {}, at::Reduction::Sum, no_label);
    const Tensor from = torch::tensor(pointing, torch::kInt64).to(device);
    const Tensor chances =
        logits.back().softmax(1).index({from, torch::tensor(pointed, torch::kInt64).to(device)});
    const Tensor summed = torch::zeros({truth.size(0)}, chances.options()).index_add(0, from, chances);
    loss = loss - (summed.index({from.bincount({}, truth.size(0)) > 0}) + 1e-9).log().sum();
    return loss / truth.size(0);
}

/// Copies the window's tags into `marked`, and where its words point into `pointers`.
void read_window(std::span<const std::shared_ptr<Tagger::Network>> networks, const Window& window,
                 Marked& marked, std::vector<Pointers>& pointers) {
    constexpr float least_chance = 0.002F;
    const auto words = std::span(marked.words).subspan(window.context, window.end - window.context);
    Packed packed{.length = 1};
    packed.add(*networks.front()->bert, words);
    std::vector<Tensor> chances(table_count + 1, torch::zeros({}));
    for (const auto& network : networks) {
        for (std::size_t i = 0; const Tensor& logits : network->forward(packed)) {
            chances[i] = chances[i] + logits.softmax(1).cpu() / std::ssize(networks);
            ++i;
        }
    }
    // The padding and the ego come before the first word.
    const auto row_of = [&](std::size_t word) {
        return static_cast<std::int64_t>(word - window.context) + 2;
    };
    for (int table = 0; table < table_count; ++table) {
        const auto [sureness, tags] = chances[table].max(1);
        for (std::size_t word = window.first; word < window.end; ++word) {
            marked.marks[word].tags[table] = static_cast<int>(tags.data_ptr<std::int64_t>()[row_of(word)]);
            marked.marks[word].sureness[table] = sureness.data_ptr<float>()[row_of(word)];
        }
    }
    const auto to = chances.back().accessor<float, 2>();
    for (std::size_t word = window.first; word < window.end; ++word) {
        const auto own = to[row_of(word)];
        pointers[word] = {{ego_owner, own[1]}, {unnamed_owner, own[row_of(window.end)]}};
        for (std::size_t other = window.context; other < window.end; ++other) {
            if (own[row_of(other)] > least_chance)
                pointers[word][static_cast<int>(other) + 1] = own[row_of(other)];
        }
    }
}

}  // namespace

Tagger::Tagger(const std::filesystem::path& weights, Device device, const Progress& progress) {
    const auto bert = std::make_shared<const Bert>(minilm, torch_device(device), progress);
    for (const std::string_view name : tagger_names) {
        const std::filesystem::path path = weights_file(weights, name);
        const TensorFile file = read_weights(path);
        networks_.push_back(std::make_shared<Network>(torch_device(device), bert));
        naming_file(path, [&] { load_module(*networks_.back(), "", file); });
        hashes_.emplace(name, file.hash);
    }
}

Marked Tagger::mark(const std::string& text) const {
    constexpr std::size_t most_bytes = 20 * most_words;
    Marked result{text, text.size() > most_bytes ? std::vector<Word>() : words_in(text)};
    if (text.size() > most_bytes || result.words.size() > most_words)
        throw Error("the text is too long: the limit is {} words and marks, or about twenty pages",
                    most_words);
    const c10::InferenceMode inference;
    std::vector<std::size_t> pieces;
    // The tokenizer drops control characters, but here each is a word.
    for (const Word& word : result.words)
        pieces.push_back(std::max<std::size_t>(1, pieces_of(*networks_.front()->bert, word).size()));
    const std::vector<Window> windows =
        windows_over(sentences_in(result.words, text), pieces, row_length - 2);
    const auto read_with = [&](std::size_t members) {
        result.marks.assign(result.words.size(), {});
        std::vector<Pointers> pointers(result.words.size());
        for (const Window& window : windows)
            read_window(std::span(networks_).first(members), window, result, pointers);
        assign_owners(result, pointers);
    };
    // The second network has learnt too little of reports to help with them.
    read_with(1);
    if (!is_report(result)) read_with(networks_.size());
    return result;
}

Json train_tagger(std::size_t member, const Job& job, const Progress& progress) {
    const std::string name(tagger_names.at(member));
    const std::uint64_t seed = job.seed + member;
    const torch::Device device = torch_device(job.device);
    const Variations variations{Random(seed), marked_narratives(job)};
    torch::manual_seed(seed);
    Tagger::Network network(device, std::make_shared<const Bert>(minilm, device, progress));
    const auto train_stage = [&](const std::string& stage) {
        const Json& recipe = job.recipe.at(stage);
        const int rows = count_in(recipe, "rows");
        const auto next = [&, share = recipe.at("report_share").get<double>()](Random& random) {
            return variations.lesson(share, random);
        };
        TrainingPlan plan = plan_from(recipe, name + "-" + stage, seed, job.work);
        Random sample(seed);
        for (int i = 0; i < 8; ++i) plan.identity += next(sample).words.front().text;
        const StepLoss step_loss = [&](int, Random& random) {
            const MixedPrecision precision(device);
            return tagging_loss(network, next, rows, random);
        };
        const double loss = train(network, plan, step_loss, progress);
        TensorFile file;
        store_module(network, "", file, torch::kFloat16);
        return std::pair(file, loss);
    };

    // The first stage takes longest, and is kept so that new reports cost only the second.
    const std::filesystem::path first_stage = weights_file(job.work, name + "-prompts");
    if (!std::filesystem::exists(first_stage)) write_safetensors(train_stage("prompts").first, first_stage);
    naming_file(first_stage, [&] { load_module(network, "", read_safetensors(first_stage)); });
    auto [file, loss] = train_stage("reports");
    Json result = write_trained(std::move(file), weights_file(job.weights, name), job);
    result["training_loss"] = loss;
    return result;
}

}  // namespace nearmiss::request
