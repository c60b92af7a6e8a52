#include "models/common/net/training.h"

#include <chrono>

#include <ATen/autocast_mode.h>

#include "models/common/net/tensors.h"

namespace nearmiss {
namespace {

using Tensor = torch::Tensor;

bool fast_at_bfloat16(torch::Device device) {
#ifdef __x86_64__
    // On several threads, the bfloat16 product of LibTorch 2.7 now and then returns garbage.
    if (device.is_cpu()) return __builtin_cpu_supports("avx512bf16") && at::get_num_threads() == 1;
#endif
    return device.is_cuda();
}

/// Muon's Newton-Schulz iteration: the nearest matrix whose singular values are all about 1.
Tensor orthogonalised(const Tensor& matrix) {
    const bool tall = matrix.size(0) > matrix.size(1);
    Tensor x = (tall ? matrix.t() : matrix) / (matrix.norm() + 1e-7);
    if (fast_at_bfloat16(x.device())) x = x.to(torch::kBFloat16);
    for (int round = 0; round < 5; ++round) {
        const Tensor gram = x.mm(x.t());
        x = torch::addmm(x, torch::addmm(gram, gram, gram, -4.7750, 2.0315), x, 3.4445);
    }
    return (tall ? x.t() : x).to(matrix.scalar_type());
}

/// One parameter with the optimiser's memory of it.
struct Slot {
    std::string name;
    Tensor value;
    Tensor momentum;
    Tensor square;
    Tensor average;

    std::array<std::pair<std::string, Tensor>, 4> state() const {
        return {{{name, value},
                 {name + "/momentum", momentum},
                 {name + "/square", square},
                 {name + "/average", average}}};
    }

    void update(const TrainingPlan& plan, int step, double rate_share) {
        const Tensor gradient = value.grad();
        if (!gradient.defined()) return;
        const bool is_matrix = value.dim() == 2;
        const bool by_muon = plan.muon_rate > 0 && is_matrix && std::min(value.size(0), value.size(1)) >= 32;
        const double rate = rate_share * (by_muon ? plan.muon_rate : plan.adam_rate);
        if (is_matrix) value.mul_(1 - rate * plan.weight_decay);
        if (by_muon) {
            momentum.lerp_(gradient, 0.05);
            const double aspect = static_cast<double>(value.size(0)) / static_cast<double>(value.size(1));
            value.sub_(orthogonalised(gradient.lerp(momentum, 0.95)),
                       rate * std::sqrt(std::max(1.0, aspect)));
        } else {
            momentum.lerp_(gradient, 0.1);
            square.mul_(0.99).addcmul_(gradient, gradient, 0.01);
            const Tensor deviation = (square / (1 - std::pow(0.99, step + 1))).sqrt_().add_(1e-8);
            value.addcdiv_(momentum, deviation, -rate / (1 - std::pow(0.9, step + 1)));
        }
        // The short memory at first keeps the random initial weights out of the average.
        average.lerp_(value, 1 - std::min(plan.average_decay, (1.0 + step) / (10.0 + step)));
    }
};

double rate_share(int step, int steps) {
    const double warm_up = std::min(1.0, (step + 1.0) / std::clamp(steps / 20, 1, 200));
    return warm_up * std::min(1.0, (1 - static_cast<double>(step) / steps) / 0.6);
}

struct Position {
    int step = 0;
    double recent_loss = 0;
};

std::string identity_of(const TrainingPlan& plan) {
    return fmt::format("{} {} {}", plan.identity, plan.seed, plan.steps);
}

void save_checkpoint(const std::vector<Slot>& slots, const TrainingPlan& plan, Position position) {
    TensorFile file;
    file.metadata = {{"identity", identity_of(plan)},
                     {"position", Json{position.step, position.recent_loss}.dump()}};
    for (const Slot& slot : slots) {
        for (const auto& [name, tensor] : slot.state()) file.tensors[name] = to_stored(tensor);
    }
    write_safetensors(file, plan.checkpoint);
}

Position resume(const std::vector<Slot>& slots, const TrainingPlan& plan) {
    if (!std::filesystem::exists(plan.checkpoint)) return {};
    TensorFile file = read_safetensors(plan.checkpoint);
    if (file.metadata["identity"] != identity_of(plan)) return {};
    const torch::NoGradGuard no_gradients;
    for (const Slot& slot : slots) {
        for (const auto& [name, tensor] : slot.state()) {
            if (!file.tensors.contains(name) || file.tensors[name].shape != tensor.sizes()) {
                throw Error("{}: is the checkpoint of another model; delete it", plan.checkpoint.string());
            }
            tensor.copy_(to_tensor(file.tensors[name]));
        }
    }
    const Json position = parse_json(file.metadata["position"]);
    return {position.at(0).get<int>(), position.at(1).get<double>()};
}

}  // namespace

TrainingPlan plan_from(const Json& recipe, std::string name, std::uint64_t seed,
                       const std::filesystem::path& work) {
    TrainingPlan plan{.steps = recipe.at("steps").get<int>(), .seed = seed, .identity = recipe.dump()};
    plan.muon_rate = recipe.value("muon_rate", plan.muon_rate);
    plan.adam_rate = recipe.value("adam_rate", plan.adam_rate);
    plan.weight_decay = recipe.value("weight_decay", plan.weight_decay);
    plan.average_decay = recipe.value("average_decay", plan.average_decay);
    plan.checkpoint = work / (name + ".checkpoint");
    plan.name = std::move(name);
    return plan;
}

double train(torch::nn::Module& module, const TrainingPlan& plan, const StepLoss& loss,
             const Progress& progress) {
    std::vector<Slot> slots;
    std::vector<Tensor> parameters;
    for (const auto& [name, value] : module.named_parameters().pairs()) {
        if (!value.requires_grad()) continue;
        slots.push_back(
            {name, value, torch::zeros_like(value), torch::zeros_like(value), value.detach().clone()});
        parameters.push_back(value);
    }

    module.train();
    auto last_saved = std::chrono::steady_clock::now();
    Position at = resume(slots, plan);
    while (at.step < plan.steps) {
        Random random = Random(plan.seed).keyed(plan.name).keyed(at.step);
        torch::manual_seed(random.next());
        module.zero_grad();
        const Tensor value = loss(at.step, random);
        const auto number = value.item<double>();
        if (!std::isfinite(number)) throw Error("{}: the loss is not finite at step {}", plan.name, at.step);
        value.backward();
        torch::nn::utils::clip_grad_norm_(parameters, 1.0);
        const torch::NoGradGuard no_gradients;
        for (Slot& slot : slots) slot.update(plan, at.step, rate_share(at.step, plan.steps));

        ++at.step;
        at.recent_loss += (number - at.recent_loss) / std::min(at.step, 100);
        const auto now = std::chrono::steady_clock::now();
        if (now - last_saved > std::chrono::seconds(30) || at.step == plan.steps ||
            progress.stop.stop_requested()) {
            save_checkpoint(slots, plan, at);
            last_saved = now;
        }
        progress.report(fmt::format("{}: step {}, loss {:.4f}", plan.name, at.step, at.recent_loss),
                        static_cast<double>(at.step) / plan.steps);
    }

    const torch::NoGradGuard no_gradients;
    for (Slot& slot : slots) slot.value.copy_(slot.average);
    module.eval();
    return at.recent_loss;
}

MixedPrecision::MixedPrecision(torch::Device device)
    : type_(device.type()), was_enabled_(at::autocast::is_autocast_enabled(type_)) {
    at::autocast::set_autocast_dtype(type_, torch::kBFloat16);
    at::autocast::set_autocast_enabled(type_, fast_at_bfloat16(device));
}

MixedPrecision::~MixedPrecision() {
    at::autocast::set_autocast_enabled(type_, was_enabled_);
    at::autocast::clear_cache();
}

}  // namespace nearmiss
