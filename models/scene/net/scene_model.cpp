#include "models/scene/scene_model.h"

#include <mutex>

#include <ATen/CPUGeneratorImpl.h>

#include "models/common/net/tensors.h"
#include "models/common/weights.h"
#include "models/scene/net/image_model.h"
#include "models/scene/net/predictor.h"
#include "models/scene/training.h"

namespace nearmiss::scene {
namespace {

constexpr int sampling_steps = 16;
constexpr double guidance = 1.5;
/// Later steps only sharpen what is there, so they skip the unconditional pass.
constexpr double guided_above_time = 0.3;
constexpr double kept_apart_below_time = 0.15;

constexpr double lane_noise_share = 0.8;
constexpr double largest_latent = 6;
/// The reader must be this sure of a value, or else the topic counts as unsaid.
constexpr double least_confidence = 0.5;

template <class Module>
void load(Module& module, const TensorFile& weights, const std::filesystem::path& file, torch::Device device,
          const std::string& prefix = "") {
    naming_file(file, [&] { load_module(module, prefix, weights); });
    module.to(device);
    module.eval();
}

Conditioning unconditional(Conditioning given) {
    given.codes = torch::zeros_like(given.codes);
    given.text = text_batch(std::vector(given.codes.size(0), no_text())).to(given.codes.device());
    return given;
}

std::vector<float> values_of(const Tensor& rows) {
    const Tensor plain = rows.contiguous();
    return {plain.data_ptr<float>(), plain.data_ptr<float>() + plain.numel()};
}

struct ImageBranch {
    CueReader reader;
    std::optional<Predictor> denoiser;
    std::string hash;
};

/// An index, with the chances of `logits`.
int drawn(const Tensor& logits, Random& random) {
    return std::min<int>((logits.softmax(0).cumsum(0) < random.uniform()).sum().item<int>(),
                         static_cast<int>(logits.size(0)) - 1);
}

/// Rows of zeros for what is to be made, each kind followed by what is held.
struct Blank {
    SceneRows rows;
    int lanes = 0;
    int actors = 0;
};

Scene decoded_scene(const Tensor& rows, const Tensor& link_logits, const Blank& blank) {
    Scene scene = scene_from(
        {values_of(rows.narrow(0, 0, blank.lanes)),
         values_of(rows.narrow(0, blank.rows.lane_count(), blank.actors).narrow(1, 0, actor_features))});
    const auto logits = link_logits.accessor<float, 2>();
    for (int from = 0; from < blank.lanes; ++from) {
        for (int to = 0; to < blank.lanes; ++to) {
            if (from != to && logits[from][to] > 0) scene.graph.link(from, to);
        }
    }
    return scene;
}

}  // namespace

struct SceneModel::Networks {
    torch::Device device;
    Form form;
    PromptModel prompts;
    Autoencoder autoencoder;
    TensorFile codecs;
    std::optional<Predictor> denoiser;
    TextBasis reader_basis;
    TextBasis denoiser_basis;
    std::unique_ptr<TextEncoder> encoder;
    std::map<std::string, std::string> versions;
    std::filesystem::path folder;
    std::once_flag image_loaded;
    ImageBranch image_branch;

    /// Loaded with the first photo.
    ImageBranch& image() {
        std::call_once(image_loaded, [&] {
            const std::filesystem::path file = folder / image_weights;
            const TensorFile weights = read_weights(file);
            naming_file(file, [&] {
                require_made_from(weights, "scene-image", "scene-autoencoder",
                                  versions.at("scene-autoencoder"));
                image_branch.denoiser.emplace(parse_json(stated(weights, "denoiser")), weights, "denoiser.",
                                              codecs, autoencoder, device, form);
            });

            load(image_branch.reader, weights, file, device, "reader.");
            image_branch.hash = weights.hash;
        });
        return image_branch;
    }

    Blank blank_for(const SceneOrder& order, Random& random) const {
        const bool outpaints = order.crop == CropType::outpainting;
        const bool holds_road = order.held_lanes && !outpaints;
        const double room = holds_road ? std::max(room_for_traffic(*order.held_lanes), 1.0) : 0;
        const auto counts =
            prompts.counts->forward(codes_tensor({order.facts}).to(device), torch::full({1}, room, device));
        const double log_actors =
            counts.log_actors.item<double>() +
            std::exp(counts.log_spread.item<double>()) * std::clamp(random.normal(), -1.5, 1.5);
        // Some of those that are sampled among others find no room.
        const int actors = static_cast<int>(std::lround(std::max(
            std::exp(log_actors) - static_cast<double>(order.held_actors.size()), std::exp(log_actors) / 3)));
        const int lanes = drawn(2 * counts.lane_logits[0], random);
        Blank blank{
            rows_of({order.held_lanes ? *order.held_lanes : LaneGraph(), order.held_actors}),
            holds_road ? 0 : std::clamp(order.lane_count.value_or(lanes), 1, max_scene_lanes),
            outpaints ? 0 : std::min(order.actor_count.value_or(std::max(actors, 1)), max_scene_actors)};
        blank.rows.lanes.insert(blank.rows.lanes.begin(), blank.lanes * lane_features, 0);
        blank.rows.actors.insert(blank.rows.actors.begin(), blank.actors * actor_features, 0);
        return blank;
    }

    Conditioning conditioning_for(const std::vector<SceneOrder>& orders,
                                  const std::vector<Blank>& blanks) const {
        std::vector<const SceneRows*> rows;
        for (const Blank& blank : blanks) rows.push_back(&blank.rows);
        const Tokens tokens = tokens_of(rows, device);
        const Tensor held = tokens.present();
        std::vector<Facts> facts;
        std::vector<Tensor> texts;
        std::vector<std::int64_t> crops;
        for (int i = 0; i < std::ssize(orders); ++i) {
            const SceneOrder& order = orders[i];
            held[i].narrow(0, 0, blanks[i].lanes).fill_(false);
            held[i].narrow(0, blanks[i].rows.lane_count(), blanks[i].actors).fill_(false);
            facts.push_back(!order.show_facts                        ? Facts{}
                            : order.crop != CropType::layout_centred ? with_traffic(order.facts, {})
                                                                     : order.facts);
            texts.push_back(order.cues   ? tensor_of(*order.cues)
                            : order.text ? denoiser_basis.project(*order.text)
                                         : no_text());
            crops.push_back(static_cast<std::int64_t>(order.crop));
        }
        return {tokens, held, codes_tensor(facts).to(device), torch::tensor(crops).to(device),
                text_batch(texts).to(device)};
    }

    /// Ancestral sampling. The noise is drawn on the CPU from a generator of its own, so nothing else shifts
    /// it.
    Tensor denoised(const Predictor& network, const Conditioning& given, const Tensor& keeps_apart,
                    std::uint64_t seed, const Progress& progress) {
        const std::array conditions{given, unconditional(given)};
        const Tensor known = autoencoder.encode(given.tokens);
        const Tensor held = given.held.unsqueeze(2);
        const at::Generator generator = at::detail::createCPUGenerator(seed);
        const Tensor spread =
            torch::where(given.tokens.is_lane, lane_noise_share, 1.0).unsqueeze(2).to(torch::kFloat32);
        const auto fresh_noise = [&] { return torch::randn(known.sizes(), generator).to(device) * spread; };
        const auto time_at = [](int step) {
            return std::pow(1 - static_cast<double>(step) / sampling_steps, time_power);
        };

        Tensor latents = torch::where(held, known, fresh_noise());
        for (int step = 0; step < sampling_steps; ++step) {
            progress.report("Sampling the scene", static_cast<double>(step) / sampling_steps);
            const auto velocities =
                network.velocities(latents, time_at(step),
                                   std::span(conditions).first(time_at(step) > guided_above_time ? 2 : 1));
            const Tensor velocity = velocities.back().lerp(velocities.front(), guidance);

            const Vec2 now = direction_of(time_at(step) * pi / 2);  // Signal and noise.
            const Vec2 next = direction_of(time_at(step + 1) * pi / 2);
            Tensor clean = torch::where(
                held, known, (now.x * latents - now.y * velocity).clamp(-largest_latent, largest_latent));
            if (time_at(step) < kept_apart_below_time) clean = network.kept_apart(clean, given, keeps_apart);
            const double kept = (now.x * next.y) / (next.x * now.y);
            const Tensor noise =
                kept * (latents - now.x * clean) / now.y + std::sqrt(1 - kept * kept) * fresh_noise();
            latents = torch::where(held, known, next.x * clean + next.y * noise);
        }
        return latents;
    }
};

SceneModel::SceneModel(const std::filesystem::path& weights, Device device, const Progress& progress,
                       Form form)
    : networks_(new Networks{torch_device(device), form}) {
    Networks& nets = *networks_;
    nets.folder = weights;
    const TensorFile prompts = read_weights(weights / prompts_weights);
    const TensorFile& autoencoder = nets.codecs = read_weights(weights / autoencoder_weights);
    TensorFile diffusion = read_weights(weights / diffusion_weights);
    if (diffusion.metadata["autoencoder"] != autoencoder.hash) {
        throw Error(
            "{}: was trained with another autoencoder; `nearmiss train scene-diffusion` trains it again",
            (weights / diffusion_weights).string());
    }
    load(nets.autoencoder, autoencoder, weights / autoencoder_weights, nets.device);
    naming_file(weights / diffusion_weights, [&] {
        const Json recipe = parse_json(diffusion.metadata["recipe"]);
        if (!recipe.contains("fusion"))
            throw Error("is from an earlier version; `nearmiss train scene` trains it again");
        nets.denoiser.emplace(recipe, diffusion, "", autoencoder, nets.autoencoder, nets.device, form);
    });
    load(nets.prompts, prompts, weights / prompts_weights, nets.device);

    nets.reader_basis = TextBasis::load(prompts);
    nets.denoiser_basis = TextBasis::load(diffusion);
    nets.versions = {{"scene-prompts", prompts.hash},
                     {"scene-autoencoder", autoencoder.hash},
                     {"scene-diffusion", diffusion.hash}};
    nets.encoder = std::make_unique<TextEncoder>(device, progress);
}

SceneModel::~SceneModel() = default;

TextEmbedding SceneModel::embed(const std::string& prompt) const {
    return networks_->encoder->encode({prompt}).front();
}

Facts SceneModel::read(const TextEmbedding& prompt) const {
    const torch::NoGradGuard no_gradients;
    const TextBatch text = text_batch({networks_->reader_basis.project(prompt)}).to(networks_->device);
    const Tensor chances = networks_->prompts.reader->forward(text)[0].softmax(1).cpu();
    FactCodes codes{};
    for (int topic = 0; topic < topic_count; ++topic) {
        const Tensor said = chances[topic].slice(0, 1);
        if (said.sum().item<double>() > least_confidence) codes[topic] = 1 + said.argmax().item<int>();
    }
    return facts_from(codes);
}

std::vector<Facts> SceneModel::read(const Cues& cues, const Facts& said, int count, Random& random) const {
    constexpr double sharpening = 1.5;
    const torch::NoGradGuard no_gradients;
    const Tensor logits =
        networks_->image().reader.topics(text_batch({tensor_of(cues)}).to(networks_->device))[0].cpu();
    Facts given = with_traffic(said, {});
    if (!is_kind_of(given.layout, Layout::junction) && given.layout != Layout::straight &&
        given.layout != Layout::bend)
        given.layout = Layout::unsaid;
    std::vector<Facts> all;
    while (std::ssize(all) < count) {
        FactCodes codes = codes_of(given);
        // A junction that nobody sees is a worse guess than none, so the layout is the likeliest.
        if (codes[0] == 0) codes[0] = logits[0].argmax().item<int>();
        for (int topic = 1; topic < scene_topic_count; ++topic) {
            if (codes[topic] == 0) codes[topic] = drawn(sharpening * logits[topic], random);
        }
        Facts facts = with_traffic(facts_from(codes), {});
        facts.sharpness = Sharpness::gentle;
        facts.turn_lanes = Presence::absent;
        facts.slope = Slope::flat;
        facts.origin = Origin::procedural;
        all.push_back(in_right_hand_traffic(completed(facts, random)));
    }
    return all;
}

int SceneModel::actors_in(const Cues& cues) const {
    const torch::NoGradGuard no_gradients;
    const Tensor count =
        networks_->image().reader.actor_count(text_batch({tensor_of(cues)}).to(networks_->device));
    return std::max(0, static_cast<int>(std::lround(count.item<double>())));
}

std::vector<Scene> SceneModel::sample(const std::vector<SceneOrder>& orders, Random random,
                                      const Progress& progress) const {
    if (orders.empty()) return {};
    const torch::NoGradGuard no_gradients;
    std::vector<Blank> blanks;
    std::vector<int> keeps_apart;
    for (const SceneOrder& order : orders) {
        blanks.push_back(networks_->blank_for(order, random));
        keeps_apart.push_back(order.keeps_apart ? 1 : 0);
    }
    const Conditioning given = networks_->conditioning_for(orders, blanks);
    const Predictor& network = orders.front().crop == CropType::forward_from_camera
                                   ? *networks_->image().denoiser
                                   : *networks_->denoiser;
    const auto decoded = networks_->autoencoder.decode(
        networks_->denoised(network, given,
                            torch::tensor(keeps_apart).to(networks_->device).view({-1, 1, 1}) > 0,
                            random.next(), progress),
        given.tokens);
    const Tensor rows = decoded.rows.cpu();
    const Tensor link_logits = decoded.link_logits.cpu();
    if (!rows.isfinite().all().item<bool>())
        throw Error("the scene model's output is not finite; its weights are damaged");

    std::vector<Scene> scenes;
    for (int i = 0; i < std::ssize(orders); ++i)
        scenes.push_back(decoded_scene(rows[i], link_logits[i], blanks[i]));
    return scenes;
}

std::array<std::vector<float>, 2> SceneModel::embed(const Scene& scene) const {
    const torch::NoGradGuard no_gradients;
    const SceneRows rows = rows_of(scene);
    const Tokens tokens = tokens_of(std::array{&rows}, networks_->device);
    const Tensor states = networks_->autoencoder.decode(networks_->autoencoder.encode(tokens), tokens).states;
    const auto mean_over = [&](const Tensor& mask) {
        return values_of(((states * mask.unsqueeze(2)).sum(1) / mask.sum().clamp_min(1)).cpu());
    };
    return {mean_over(tokens.is_lane), mean_over(tokens.is_actor)};
}

std::map<std::string, std::string> SceneModel::versions(CropType crop) const {
    std::map<std::string, std::string> versions = networks_->versions;
    if (crop == CropType::forward_from_camera) versions["scene-image"] = networks_->image().hash;
    return versions;
}

}  // namespace nearmiss::scene
