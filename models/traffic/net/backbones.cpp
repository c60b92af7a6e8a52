#include "models/traffic/net/network.h"

namespace nearmiss::traffic {
namespace {

namespace nn = torch::nn;
using Tensor = torch::Tensor;

Tensor lane_change_loss(const Tensor& logits, const Labels& labels) {
    return torch::cross_entropy_loss(logits, labels.lane_changes, {}, at::Reduction::None);
}

/// After SMART: a distribution over the bins of the next token.
class NextToken final : public Backbone {
public:
    explicit NextToken(Shape shape)
        : Backbone(shape),
          head_(register_module("head", nn::Linear(shape.width, 2 * token_bins + lane_change_count))) {}

    /// The labels are spread over neighbouring bins, which keeps their place within a bin.
    Tensor loss(const Inputs& inputs, const Labels& labels) override {
        constexpr double spread = 0.7 * bin_width;
        const auto [bins, lane_changes] = logits(inputs);
        const Tensor away = (labels.tokens.select(1, 0).unsqueeze(2) - centres(bins)) / spread;
        // The floor keeps the far bins' probabilities out of the denormal range, which is slow.
        const Tensor soft = (away.square() / -2).clamp_min(-20).softmax(2);
        return -(soft * bins.log_softmax(2)).sum({1, 2}) + lane_change_loss(lane_changes, labels);
    }

    Labels sample(const Inputs& inputs, const Tensor& eagerness) override {
        const auto [bins, lane_changes] = logits(inputs);
        const Tensor chances = bins.softmax(2).clamp_min(1e-12);
        const Tensor quantiles = torch::stack({eagerness, torch::full_like(eagerness, 0.5)}, 1).unsqueeze(2);
        const Tensor bins_below = ((quantiles - chances.cumsum(2)) / chances + 1).clamp(0, 1).sum(2);
        const Tensor token = (bins_below - 0.5) * bin_width - 1;
        return {token.unsqueeze(1).expand({-1, planned_tokens, -1}), lane_changes.softmax(1)};
    }

    /// CAT-K: the closest among the top K.
    Tensor nearest_candidate(const Inputs& inputs, const Labels& labels) override {
        constexpr int top = 32;
        const Tensor bins = logits(inputs).first;
        const Tensor pairs = bins.select(1, 0).unsqueeze(2) + bins.select(1, 1).unsqueeze(1);
        const Tensor vocabulary = torch::cartesian_prod({centres(bins), centres(bins)});
        const Tensor candidates = vocabulary.index({std::get<1>(pairs.flatten(1).topk(top))});
        const Tensor label = labels.tokens.narrow(1, 0, 1);
        // Anywhere within a bin is that token.
        const Tensor nearest = candidates + (label - candidates).clamp(-bin_width / 2, bin_width / 2);
        return nearest.take_along_dim((nearest - label).square().sum(2, true).argmin(1, true), 1).squeeze(1);
    }

private:
    static Tensor centres(const Tensor& like) { return torch::linspace(-1, 1, token_bins, like.options()); }

    /// Of the bins, rows × 2 × token_bins, and of the lane changes.
    std::pair<Tensor, Tensor> logits(const Inputs& inputs) {
        const auto parts = head_(features(inputs)).to(torch::kFloat32).split(2 * token_bins, 1);
        return {parts[0].unflatten(1, {2, token_bins}), parts[1]};
    }

    nn::Linear head_;
};

/// After VBD: diffusion over the next actions. The denoiser predicts the clean plan.
class ActionDiffusion final : public Backbone {
public:
    explicit ActionDiffusion(Shape shape)
        : Backbone(shape),
          noisy_(register_module("noisy", two_layers(plan_width + 2, shape.width, shape.width))),
          clean_(register_module("clean", nn::Linear(shape.width, plan_width))),
          lane_changes_(register_module("lane_changes", nn::Linear(shape.width, lane_change_count))) {
        for (int i = 0; i < block_count; ++i) {
            blocks_.push_back(register_module(fmt::format("block{}", i),
                                              two_layers(shape.width, 2 * shape.width, shape.width)));
        }
    }

    int sites() const override { return shape().layers + block_count; }

    Tensor loss(const Inputs& inputs, const Labels& labels) override {
        const Tensor seen = features(inputs);
        const Tensor clean = labels.tokens.flatten(1) * plan_scale;
        // Two draws for each row, since the encoder costs more than the denoiser.
        const Tensor angles =
            (torch::rand({2, clean.size(0), 1}, clean.options()) * 1.1).clamp_max(1) * pi / 2;
        const Tensor noisy = angles.cos() * clean +
                             angles.sin() * torch::randn({2, clean.size(0), plan_width}, clean.options());
        // The first token is the one that is driven, and steering needs more precision than the pedals.
        const Tensor weights = torch::tensor({2.0, 8.0, 1.0, 2.0, 0.5, 1.0, 0.5, 1.0}, clean.options());
        const Tensor error = (denoised(seen, inputs, noisy, angles) - clean).square() * weights;
        return error.sum(2).mean(0) + lane_change_loss(lane_changes_(seen).to(torch::kFloat32), labels);
    }

    /// Fresh noise for each token would make the ride jerky, so the eagerness stands for it.
    Labels sample(const Inputs& inputs, const Tensor& eagerness) override {
        const Tensor seen = features(inputs);
        const Tensor deviation = std::sqrt(2.0) * torch::erfinv(2 * eagerness - 1);
        const Tensor noise =
            torch::stack({deviation, torch::zeros_like(deviation)}, 1).repeat({1, planned_tokens});
        return {plan_from(seen, inputs, noise), lane_changes_(seen).softmax(1)};
    }

    /// The best of eight samples.
    Tensor nearest_candidate(const Inputs& inputs, const Labels& labels) override {
        constexpr int candidates = 8;
        const Tensor noise =
            torch::randn({candidates, labels.tokens.size(0), plan_width}, labels.tokens.options());
        const Tensor plans = plan_from(features(inputs), inputs, noise);
        const Tensor best = (plans - labels.tokens).square().sum({2, 3}).argmin(0);
        return plans.select(2, 0).take_along_dim(best.view({1, -1, 1}), 0).squeeze(0);
    }

private:
    /// An angle of 0 is no noise, and a right angle is nothing else.
    Tensor denoised(const Tensor& seen, const Inputs& inputs, const Tensor& noisy, const Tensor& angles) {
        Tensor x = seen + noisy_->forward(torch::cat({noisy * angles.cos(), angles.cos(), angles.sin()}, -1));
        for (int i = 0; i < block_count; ++i)
            x = modulated(x + blocks_[i]->forward(normalised(x)), inputs, shape().layers + i);
        return clean_(x).to(torch::kFloat32);
    }

    /// Deterministic DDIM.
    Tensor plan_from(const Tensor& seen, const Inputs& inputs, Tensor noisy) {
        Tensor clean;
        for (int left = denoising_steps; left > 0; --left) {
            const double angle = pi / 2 * left / denoising_steps;
            const double next = pi / 2 * (left - 1) / denoising_steps;
            clean = denoised(seen, inputs, noisy, torch::full_like(noisy.narrow(-1, 0, 1), angle));
            noisy =
                std::cos(next) * clean + std::sin(next) / std::sin(angle) * (noisy - std::cos(angle) * clean);
        }
        return (clean / plan_scale).clamp(-1, 1).unflatten(-1, {planned_tokens, 2});
    }

    nn::Sequential noisy_;
    std::vector<nn::Sequential> blocks_;
    nn::Linear clean_, lane_changes_;
};

}  // namespace

std::shared_ptr<Backbone> make_backbone(BackboneKind kind, Shape shape) {
    if (kind == BackboneKind::vbd) return std::make_shared<ActionDiffusion>(shape);
    return std::make_shared<NextToken>(shape);
}

}  // namespace nearmiss::traffic
