#include "models/scene/net/text.h"

#include "models/common/net/tensors.h"
#include "models/scene/data/captions.h"
#include "models/scene/data/scene_corpus.h"
#include "models/scene/training.h"

namespace nearmiss::scene {
namespace {

constexpr int levels = 16;
constexpr double middle_level = (levels - 1) / 2.0;
constexpr double level_step = 0.38;
constexpr std::size_t captions_at_once = 1000;

Tensor tensor_of(const TextEmbedding& text) {
    return torch::tensor(text.values).view({text.tokens, text_embedding_width});
}

Tensor stored_tensor(const TensorFile& file, const std::string& name) {
    const auto found = file.tensors.find(name);
    if (found == file.tensors.end()) throw Error("the tensor {} is missing", name);
    return to_tensor(found->second);
}

void store_captions(const std::vector<Caption>& captions, Device device, TensorFile& corpus,
                    const Progress& progress) {
    const TextEncoder encoder(device, progress);
    std::optional<TextBasis> basis;
    std::vector<Tensor> projected;
    std::vector<Facts> said;
    while (said.size() < captions.size()) {
        progress.report("Encoding captions", static_cast<double>(said.size()) / captions.size());
        std::vector<std::string> texts;
        while (texts.size() < captions_at_once && said.size() < captions.size()) {
            texts.push_back(captions[said.size()].text);
            said.push_back(captions[said.size()].said);
        }
        const std::vector<TextEmbedding> embeddings = encoder.encode(texts);
        if (!basis) basis = TextBasis::fit(embeddings);
        for (const TextEmbedding& embedding : embeddings) projected.push_back(basis->project(embedding));
    }
    if (!basis) throw Error("the recipe asks for no captions");
    basis->store(corpus);
    CaptionStore::store(projected, said, corpus);
}

}  // namespace

TextBatch text_batch(const std::vector<Tensor>& texts) {
    std::vector<std::int64_t> lengths;
    for (const Tensor& text : texts) lengths.push_back(text.size(0));
    const Tensor tokens = torch::pad_sequence(texts, true);
    return {tokens, torch::arange(tokens.size(1)) < torch::tensor(lengths).unsqueeze(1)};
}

TextBasis TextBasis::fit(const std::vector<TextEmbedding>& texts) {
    std::vector<Tensor> all;
    for (const TextEmbedding& text : texts) all.push_back(tensor_of(text));
    const Tensor tokens = torch::cat(all);
    const auto [variances, axes] = torch::linalg_eigh(tokens.t().cov());
    return {tokens.mean(0),
            (axes / variances.clamp_min(1e-8).sqrt()).narrow(1, -text_width, text_width).contiguous()};
}

TextBasis TextBasis::load(const TensorFile& file) {
    return {stored_tensor(file, "text.mean"), stored_tensor(file, "text.axes")};
}

void TextBasis::store(TensorFile& file) const {
    file.tensors["text.mean"] = to_stored(mean);
    file.tensors["text.axes"] = to_stored(axes);
}

Tensor TextBasis::project(const TextEmbedding& text) const {
    return (tensor_of(text) - mean).mm(axes).clamp(-middle_level * level_step, middle_level * level_step);
}

CaptionStore::CaptionStore(const TensorFile& corpus) : said_(load_facts(corpus, "captions.facts")) {
    const Tensor pairs = stored_tensor(corpus, "captions.tokens");
    const Tensor codes = torch::cat({pairs.floor_divide(levels), pairs.remainder(levels)}, 1);
    const Tensor lengths = stored_tensor(corpus, "captions.lengths").to(torch::kInt64);
    tokens_ =
        ((codes.to(torch::kFloat32) - middle_level) * level_step)
            .split_with_sizes({lengths.data_ptr<std::int64_t>(), static_cast<std::size_t>(lengths.numel())});
}

void CaptionStore::store(const std::vector<Tensor>& texts, const std::vector<Facts>& said,
                         TensorFile& corpus) {
    const auto halves = (torch::cat(texts) / level_step + middle_level).round().to(torch::kUInt8).chunk(2, 1);
    corpus.tensors["captions.tokens"] = to_stored(halves[0] * levels + halves[1]);
    std::vector<std::int64_t> lengths;
    for (const Tensor& text : texts) lengths.push_back(text.size(0));
    corpus.tensors["captions.lengths"] = to_stored(torch::tensor(lengths).to(torch::kInt16));
    store_facts(said, "captions.facts", corpus);
}

Json build_corpus(const Job& job, const Progress& progress) {
    const Random random(job.seed);
    TensorFile corpus;
    progress.report("Cropping real places", 0);
    const int crop_count = job.recipe.at("real_crops").get<int>();
    const TrafficCorpus traffic =
        crop_count > 0 ? read_traffic_corpus(job.work / traffic_corpus_name) : TrafficCorpus{};
    const std::vector<Example> crops = real_crops(traffic, crop_count, random.keyed("crops"));
    store_crops(crops, corpus);
    const Survey survey = survey_of(traffic, Split::train);
    store_survey(survey, Split::train, corpus);
    for (const Split split : {Split::validation, Split::heldout})
        store_survey(survey_of(traffic, split), split, corpus);
    std::vector<Caption> captions = training_captions(
        job.recipe.at("captions"), job.recipe.at("description_repeats"), random.keyed("captions"));
    Random(job.seed).shuffle(captions);
    store_captions(captions, job.device, corpus, progress);
    const std::filesystem::path file = job.work / scene_corpus_name;
    write_safetensors(corpus, file);
    return {{"captions", captions.size()},
            {"real_crops", crops.size()},
            {"surveyed_junctions", survey.junctions.size()},
            {"surveyed_stretches", survey.stretches.size()},
            {"megabytes", std::filesystem::file_size(file) / 1e6}};
}

}  // namespace nearmiss::scene
