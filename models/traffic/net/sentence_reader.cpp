#include "models/traffic/sentence/sentence_reader.h"

#include <mutex>

#include "models/common/net/tensors.h"
#include "models/common/net/training.h"
#include "models/common/weights.h"
#include "models/text/net/lora.h"
#include "models/traffic/sentence/wording.h"

namespace nearmiss::traffic {
namespace {

namespace nn = torch::nn;
using Tensor = torch::Tensor;

constexpr int width = 768;
constexpr int rank = 16;
constexpr std::array<std::int64_t, 6> answers{way_count, pace_count, way_count, pace_count, 2, 2};

std::array<std::int64_t, answers.size()> answers_for(const Intent& intent) {
    return {static_cast<int>(intent.first.way),
            static_cast<int>(intent.first.pace),
            static_cast<int>(intent.second.way),
            static_cast<int>(intent.second.pace),
            intent.has_numbers,
            intent.has_more};
}

/// What is trained: LoRA on the four projections of each attention, and a head.
class Reader : public nn::Module {
public:
    explicit Reader(torch::Device device, const Progress& progress)
        : bert_(distilbert, device, progress),
          head_(register_module("head", nn::Linear(width, std::reduce(answers.begin(), answers.end())))),
          lora_(*this, width, rank) {
        to(device);
    }

    /// Logits for each of the `answers`. The sentences go as one row in which they cannot see each other, so
    /// that nothing is padded.
    std::vector<Tensor> forward(const std::vector<std::string>& sentences) {
        std::vector<std::int64_t> tokens, positions, owners;
        for (std::int64_t owner = 0; owner < std::ssize(sentences); ++owner) {
            for (std::int64_t position = 0; const std::int64_t token : bert_.tokenize(sentences[owner])) {
                tokens.push_back(token);
                positions.push_back(position++);
                owners.push_back(owner);
            }
        }
        const torch::Device device = head_->weight.device();
        const Tensor owner = torch::tensor(owners).to(device);
        const Tensor states =
            bert_.forward(torch::tensor(tokens).unsqueeze(0),
                          {torch::tensor(positions), owner.unsqueeze(0) == owner.unsqueeze(1), lora_});
        const Tensor member = torch::one_hot(owner).t().to(torch::kFloat32);
        const Tensor means = (member / member.sum(1, true)).matmul(states[0]);
        return head_(means).to(torch::kFloat32).split_with_sizes(answers, 1);
    }

    Intent read(const std::string& sentence) {
        const c10::InferenceMode inference;
        const std::vector<Tensor> logits = forward({sentence});
        const auto answer = [&](int index) { return logits[index].argmax().item<int>(); };
        Intent intent{{static_cast<Way>(answer(0)), static_cast<Pace>(answer(1))},
                      {static_cast<Way>(answer(2)), static_cast<Pace>(answer(3))},
                      answer(4) == 1,
                      answer(5) == 1};
        if (intent.first.empty()) std::swap(intent.first, intent.second);
        return intent;
    }

private:
    Bert bert_;
    nn::Linear head_;
    Lora lora_;
};

Tensor reading_loss(Reader& reader, const Wording& wording, int batch, Random& random) {
    std::vector<std::string> sentences;
    std::vector<std::int64_t> labels;
    for (int i = 0; i < batch; ++i) {
        const Intent intent = random_intent(random);
        const std::string sentence = wording.sentence_for(intent, random);
        sentences.push_back(random.chance(0.12) ? mistyped(sentence, random) : sentence);
        std::ranges::copy(answers_for(intent), std::back_inserter(labels));
    }
    const std::vector<Tensor> logits = reader.forward(sentences);
    const Tensor truth = torch::tensor(labels).view({batch, -1}).to(logits[0].device());
    Tensor loss = torch::zeros({}, logits[0].options());
    for (std::int64_t i = 0; i < std::ssize(logits); ++i)
        loss = loss +
               torch::cross_entropy_loss(logits[i], truth.select(1, i), {}, at::Reduction::Mean, -100, 0.02);
    return loss;
}

double share_read(Reader& reader, const Wording& wording, Random random) {
    constexpr int count = 400;
    int right = 0;
    for (int i = 0; i < count; ++i) {
        const Intent intent = random_intent(random);
        right += reader.read(wording.sentence_for(intent, random)) == intent;
    }
    return static_cast<double>(right) / count;
}

}  // namespace

SentenceReader load_sentence_reader(const std::filesystem::path& weights, Device device,
                                    const Progress& progress) {
    const std::filesystem::path path = weights_file(weights, sentence_reader_name);
    const TensorFile file = read_weights(path);
    struct State {
        Reader reader;
        std::mutex mutex;
        std::map<std::string, Intent> known;  ///< Every edit simulates again, with the same sentences.
    };
    const std::shared_ptr<State> state(new State{Reader(torch_device(device), progress)});
    naming_file(path, [&] { load_module(state->reader, "", file); });
    const auto read = [state](const std::string& sentence) {
        const std::scoped_lock lock(state->mutex);
        if (!state->known.contains(sentence)) state->known.emplace(sentence, state->reader.read(sentence));
        return state->known.at(sentence);
    };
    return {read, file.hash};
}

Json train_sentence_reader(const Job& job, const Progress& progress) {
    const torch::Device device = torch_device(job.device);
    const int batch = count_in(job.recipe, "batch");
    Wording wording("train");
    std::optional<Wording> validation;
    if (const int stride = job.recipe.at("set_aside_every").get<int>(); stride > 1)
        validation = wording.set_aside(stride);
    torch::manual_seed(job.seed);
    Reader reader(device, progress);
    const StepLoss step_loss = [&](int, Random& random) {
        const MixedPrecision precision(device);
        return reading_loss(reader, wording, batch, random);
    };
    TrainingPlan plan = plan_from(job.recipe, std::string(sentence_reader_name), job.seed, job.work);
    Random sample(job.seed);
    plan.identity += wording.sentence_for(random_intent(sample), sample);
    const double loss = train(reader, plan, step_loss, progress);

    TensorFile file;
    store_module(reader, "", file, torch::kFloat16);
    Json result = write_trained(std::move(file), weights_file(job.weights, sentence_reader_name), job);
    result["training_loss"] = loss;
    if (validation) result["read_of_those_set_aside"] = share_read(reader, *validation, Random(job.seed));
    return result;
}

}  // namespace nearmiss::traffic
