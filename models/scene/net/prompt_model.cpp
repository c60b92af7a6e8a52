#include "models/scene/net/prompt_model.h"

#include "models/common/net/tensors.h"
#include "models/common/net/training.h"
#include "models/scene/data/scene_corpus.h"
#include "models/scene/training.h"

namespace nearmiss::scene {
namespace {

constexpr int reader_width = 96;
constexpr int counts_width = 128;
constexpr int heads = 4;
/// The last captions are kept out of training, to see that it works. Some are repeats of others.
constexpr int validation_share = 25;

/// The logits of values that a topic does not have.
Tensor impossible_values() {
    Tensor bias = torch::zeros({topic_count, max_topic_values});
    for (int topic = 0; topic < topic_count; ++topic)
        bias[topic].slice(0, std::ssize(topics()[topic].values)).fill_(-30);
    return bias;
}

/// Each head prefers nearby words, some more than others.
Tensor nearness_bias(std::int64_t tokens, const torch::TensorOptions& options) {
    const Tensor place = torch::arange(tokens, options);
    const Tensor apart = (place.unsqueeze(0) - place.unsqueeze(1)).abs().clamp_max(20);
    return -apart * torch::tensor({0.8, 0.4, 0.1, 0.0}, options).view({heads, 1, 1});
}

struct LabelledText {
    TextBatch text;
    Tensor said;
};

LabelledText labelled_text(const CaptionStore& captions, std::span<const int> chosen, torch::Device device) {
    std::vector<Tensor> texts;
    std::vector<Facts> said;
    for (const int caption : chosen) {
        texts.push_back(captions.tokens(caption));
        said.push_back(captions.said()[caption]);
    }
    return {text_batch(texts).to(device), codes_tensor(said).to(device)};
}

Json train_reader(PromptReader& reader, const CaptionStore& captions, TrainingPlan plan, const Job& job,
                  const Progress& progress) {
    const torch::Device device = torch_device(job.device);
    const int count = static_cast<int>(captions.said().size());
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    const std::span<int> training = std::span(order).first(count - count / validation_share);
    std::ranges::stable_sort(training, {}, [&](int caption) { return captions.tokens(caption).size(0); });
    const int batch = job.recipe.at("batch").get<int>();
    const double noise = job.recipe.at("text_noise").get<double>();
    const Tensor weights = torch::ones({topic_count}, device);
    weights[0].fill_(3);

    const auto loss = [&](int, Random& random) {
        // Captions of like length, so that little is padding.
        const int size = static_cast<int>(training.size());
        const int centre = random.integer(0, size - 1);
        std::vector<int> chosen(batch);
        for (int& caption : chosen) {
            const int at = std::abs(centre + random.integer(-size / 5, size / 5));
            caption = training[std::min(at, 2 * size - 1 - at)];
        }
        auto [text, said] = labelled_text(captions, chosen, device);
        // Noise stands in for the words that the captions lack.
        text.tokens = text.tokens + noise * (torch::rand_like(text.tokens) - 0.5) * std::sqrt(12.0);
        return -(reader.forward(text).log_softmax(-1).gather(2, said.unsqueeze(2)).squeeze(2) * weights)
                    .sum(1)
                    .mean();
    };
    plan.name += "-reader";
    plan.checkpoint.replace_filename(plan.name + ".checkpoint");
    train(reader, plan, loss, progress);

    const torch::NoGradGuard no_gradients;
    const auto [text, said] = labelled_text(captions, std::span(order).subspan(training.size()), device);
    const Tensor right = reader.forward(text).argmax(-1) == said;
    return {{"validation_captions", said.size(0)},
            {"layout_read", right.select(1, 0).to(torch::kFloat32).mean().item<double>()},
            {"all_topics_read", right.all(1).to(torch::kFloat32).mean().item<double>()}};
}

void train_counts(CountRegressor& regressor, const CaptionStore& captions, const SceneMaker& maker,
                  TrainingPlan plan, const Job& job, const Progress& progress) {
    Random drawing = Random(job.seed).keyed("counts");
    std::vector<Facts> facts;
    std::vector<float> rows;
    for (int left = job.recipe.at("count_scenes").get<int>(); left > 0; --left) {
        const SceneMaker::Made made = maker.make(drawing.pick(captions.said()), drawing);
        for (const bool held : {false, true}) {
            facts.push_back(held ? traffic_only(made.facts) : made.facts);
            for (const double value :
                 {held ? room_for_traffic(made.scene.graph) : 0.0, 1.0 * made.scene.graph.lanes.size(),
                  std::log(std::max<std::size_t>(made.scene.actors.size(), 1))}) {
                rows.push_back(static_cast<float>(value));
            }
        }
    }
    const torch::Device device = torch_device(job.device);
    const Tensor codes = codes_tensor(facts).to(device);
    const Tensor table = torch::tensor(rows).view({-1, 3}).to(device);

    const auto loss = [&](int, Random&) {
        const Tensor chosen = torch::randint(codes.size(0), {256}, codes.options());
        const auto truth = table.index_select(0, chosen).unbind(1);
        const auto counts = regressor.forward(codes.index_select(0, chosen), truth[0]);
        const Tensor lanes =
            -counts.lane_logits.log_softmax(1).gather(1, truth[1].to(torch::kInt64).unsqueeze(1)).squeeze(1);
        const Tensor actors =
            0.5 * ((truth[2] - counts.log_actors) / counts.log_spread.exp()).square() + counts.log_spread;
        return (lanes * (truth[0] == 0) + 0.2 * actors).mean();
    };
    plan.steps = job.recipe.at("count_steps").get<int>();
    train(regressor, plan, loss, progress);
}

}  // namespace

PromptReader::PromptReader()
    : in_(linear("in", text_width, reader_width)),
      neighbours_(zero_linear("neighbours", 2 * reader_width, reader_width)),
      layer_(part<Layer>("layer", reader_width, heads)),
      relevance_(linear("relevance", reader_width, topic_count)),
      heads_(table("heads", {topic_count, reader_width, max_topic_values}, 0.02)),
      biases_(register_parameter("biases", impossible_values())) {}

Tensor PromptReader::forward(const TextBatch& text) {
    Tensor tokens = in_(text.tokens) * text.present.unsqueeze(2);
    const std::int64_t count = tokens.size(1);
    const Tensor padded = torch::constant_pad_nd(tokens, {0, 0, 1, 1});
    tokens = tokens + neighbours_(torch::cat({padded.narrow(1, 0, count), padded.narrow(1, 2, count)}, 2));
    const Tensor hidden = hiding(text.present);
    tokens = normalised(layer_->forward(tokens, hidden + nearness_bias(count, tokens.options())));
    const Tensor pooled = (relevance_(tokens).transpose(1, 2) + hidden.squeeze(1)).softmax(2).bmm(tokens);
    return pooled.transpose(0, 1).bmm(heads_).transpose(0, 1) + biases_;
}

CountRegressor::CountRegressor()
    : in_(linear("in", fact_columns + 2, counts_width)),
      out_(part<Mlp>("out", counts_width, counts_width, max_scene_lanes + 3)) {}

CountRegressor::Counts CountRegressor::forward(const Tensor& codes, const Tensor& room) {
    const Tensor held = (room > 0).to(torch::kFloat32);
    const Tensor size = torch::stack({held, held * (room.clamp_min(1) / 300).log()}, 1);
    const Tensor out = out_->forward(torch::silu(in_(torch::cat({one_hot_facts(codes), size}, 1))));
    constexpr double least_log_spread = -3;
    return {out.slice(1, 2), out.select(1, 0), least_log_spread + torch::softplus(out.select(1, 1) + 2)};
}

Json train_prompts(const Job& job, const Progress& progress) {
    const TensorFile corpus = read_scene_corpus(job.work);
    const CaptionStore captions(corpus);
    torch::manual_seed(job.seed);
    PromptModel model;
    model.to(torch_device(job.device));
    TrainingPlan plan = plan_from(job.recipe, "scene-prompts", job.seed, job.work);
    plan.identity += corpus.hash;
    Json figures = train_reader(*model.reader, captions, plan, job, progress);
    train_counts(*model.counts, captions, SceneMaker(load_survey(corpus, Split::train)), plan, job, progress);

    TensorFile weights{.metadata = {{"corpus", corpus.hash},
                                    {"recipe", job.recipe.dump()},
                                    {"text_encoder", std::string(text_encoder_name)}}};
    store_module(model, "", weights);
    TextBasis::load(corpus).store(weights);
    write_safetensors(weights, job.weights / prompts_weights);
    return figures;
}

}  // namespace nearmiss::scene
