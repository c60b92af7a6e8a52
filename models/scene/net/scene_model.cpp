#include "models/scene/scene_model.h"

#include <ATen/CPUGeneratorImpl.h>

#include "models/common/net/tensors.h"
#include "models/scene/net/denoiser.h"
#include "models/scene/net/prompt_model.h"
#include "models/scene/training.h"

namespace nearmiss::scene {
namespace {

constexpr int sampling_steps = 16;
constexpr double guidance = 1.5;
/// Later steps only sharpen what is there, so they skip the unconditional pass.
constexpr double guided_above_time = 0.3;
constexpr double lane_noise_share = 0.8;
constexpr double largest_latent = 6;
/// The reader must be this sure of a value, or else the topic counts as unsaid.
constexpr double least_confidence = 0.5;

template <class Module>
void load(Module& module, const TensorFile& weights, const std::filesystem::path& file,
          torch::Device device) {
    naming_file(file, [&] { load_module(module, "", weights); });
    module.to(device);
    module.eval();
}

std::unique_ptr<Denoiser> denoiser_for(TensorFile& weights) {
    const Json recipe = parse_json(weights.metadata["recipe"]);
    return std::make_unique<Denoiser>(recipe.at("width").get<int>(), recipe.at("layers").get<int>());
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

Scene decoded_scene(const Tensor& rows, const Tensor& link_logits, const SceneRows& blank) {
    const int lanes = blank.lane_count();
    Scene scene =
        scene_from({values_of(rows.narrow(0, 0, lanes)),
                    values_of(rows.narrow(0, lanes, blank.actor_count()).narrow(1, 0, actor_features))});
    const auto logits = link_logits.accessor<float, 2>();
    for (int from = 0; from < lanes; ++from) {
        for (int to = 0; to < lanes; ++to) {
            if (from != to && logits[from][to] > 0) scene.graph.link(from, to);
        }
    }
    return scene;
}

}  // namespace

struct SceneModel::Networks {
    torch::Device device;
    PromptModel prompts;
    Autoencoder autoencoder;
    std::unique_ptr<Denoiser> denoiser;
    TextBasis reader_basis;
    TextBasis denoiser_basis;
    std::unique_ptr<TextEncoder> encoder;
    std::map<std::string, std::string> versions;

    /// Rows of zeros for as many lanes and actors as the count regressor draws, after any held lanes.
    SceneRows blank_rows(const SceneOrder& order, Random& random) const {
        const double room = order.held_lanes ? std::max(room_for_traffic(*order.held_lanes), 1.0) : 0;
        const auto counts =
            prompts.counts->forward(codes_tensor({order.facts}).to(device), torch::full({1}, room, device));
        const double log_actors =
            counts.log_actors.item<double>() +
            std::exp(counts.log_spread.item<double>()) * std::clamp(random.normal(), -1.5, 1.5);
        SceneRows rows;
        if (order.held_lanes) {
            rows = rows_of({*order.held_lanes});
        } else {
            const Tensor cumulative = (2 * counts.lane_logits).softmax(1).cumsum(1);
            rows.lanes.resize(lane_features * std::clamp((cumulative < random.uniform()).sum().item<int>(), 1,
                                                         max_scene_lanes));
        }
        rows.actors.resize(actor_features *
                           std::clamp<long>(std::lround(std::exp(log_actors)), 1, max_scene_actors));
        return rows;
    }

    Conditioning conditioning_for(const std::vector<SceneOrder>& orders,
                                  const std::vector<SceneRows>& blanks) const {
        std::vector<const SceneRows*> rows;
        std::vector<Facts> facts;
        std::vector<Tensor> texts;
        std::vector<std::int64_t> lanes_held;
        for (const SceneOrder& order : orders) {
            rows.push_back(&blanks[rows.size()]);
            facts.push_back(order.show_facts ? order.facts : Facts{});
            texts.push_back(order.text ? denoiser_basis.project(*order.text) : no_text());
            lanes_held.push_back(order.held_lanes ? 1 : 0);
        }
        const Tokens tokens = tokens_of(rows, device);
        return {
            tokens, tokens.is_lane & (torch::tensor(lanes_held).to(device).unsqueeze(1) > 0),
            codes_tensor(facts).to(device),
            torch::full({std::ssize(orders)}, static_cast<std::int64_t>(CropType::layout_centred), device),
            text_batch(texts).to(device)};
    }

    /// Ancestral sampling. The noise is drawn on the CPU from a generator of its own, so nothing else shifts
    /// it.
    Tensor denoised(const Conditioning& given, std::uint64_t seed, const Progress& progress) {
        const Conditioning unguided = unconditional(given);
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
            const Tensor time = torch::full({known.size(0)}, time_at(step), known.options());
            Tensor velocity = denoiser->forward(latents, time, given, autoencoder);
            if (time_at(step) > guided_above_time)
                velocity = denoiser->forward(latents, time, unguided, autoencoder).lerp(velocity, guidance);

            const Vec2 now = direction_of(time_at(step) * pi / 2);  // Signal and noise.
            const Vec2 next = direction_of(time_at(step + 1) * pi / 2);
            const Tensor clean = (now.x * latents - now.y * velocity).clamp(-largest_latent, largest_latent);
            const double kept = (now.x * next.y) / (next.x * now.y);
            const Tensor noise =
                kept * (latents - now.x * clean) / now.y + std::sqrt(1 - kept * kept) * fresh_noise();
            latents = torch::where(held, known, next.x * clean + next.y * noise);
        }
        return latents;
    }
};

SceneModel::SceneModel(const std::filesystem::path& weights, Device device, const Progress& progress)
    : networks_(new Networks{torch_device(device)}) {
    Networks& nets = *networks_;
    const TensorFile prompts = read_weights(weights / prompts_weights);
    const TensorFile autoencoder = read_weights(weights / autoencoder_weights);
    TensorFile diffusion = read_weights(weights / diffusion_weights);
    if (diffusion.metadata["autoencoder"] != autoencoder.hash) {
        throw Error(
            "{}: was trained with another autoencoder; `nearmiss train scene-diffusion` trains it again",
            (weights / diffusion_weights).string());
    }
    nets.denoiser = naming_file(weights / diffusion_weights, [&] { return denoiser_for(diffusion); });
    load(nets.prompts, prompts, weights / prompts_weights, nets.device);
    load(nets.autoencoder, autoencoder, weights / autoencoder_weights, nets.device);
    load(*nets.denoiser, diffusion, weights / diffusion_weights, nets.device);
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

std::vector<Scene> SceneModel::sample(const std::vector<SceneOrder>& orders, Random random,
                                      const Progress& progress) const {
    if (orders.empty()) return {};
    const torch::NoGradGuard no_gradients;
    std::vector<SceneRows> blanks;
    for (const SceneOrder& order : orders) blanks.push_back(networks_->blank_rows(order, random));
    const Conditioning given = networks_->conditioning_for(orders, blanks);
    const auto decoded =
        networks_->autoencoder.decode(networks_->denoised(given, random.next(), progress), given.tokens);
    const Tensor rows = decoded.rows.cpu();
    const Tensor link_logits = decoded.link_logits.cpu();
    if (!rows.isfinite().all().item<bool>())
        throw Error("the scene model's output is not finite; its weights are damaged");

    std::vector<Scene> scenes;
    for (int i = 0; i < std::ssize(orders); ++i) {
        scenes.push_back(decoded_scene(rows[i], link_logits[i], blanks[i]));
        if (orders[i].held_lanes) scenes.back().graph = *orders[i].held_lanes;
    }
    return scenes;
}

const std::map<std::string, std::string>& SceneModel::versions() const {
    return networks_->versions;
}

}  // namespace nearmiss::scene
