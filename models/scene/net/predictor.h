#pragma once

#include "kernels/threads.h"
#include "models/common/net/tensors.h"
#include "models/scene/net/denoiser.h"
#include "models/scene/scene_model.h"
#include "models/scene/tuned/denoiser.h"

namespace nearmiss::scene {

/// A trained denoiser for sampling: tuned on a CPU, and in LibTorch on a GPU or as the reference.
class Predictor {
public:
    Predictor(const Json& recipe, const TensorFile& weights, const std::string& prefix,
              const TensorFile& autoencoder_weights, const Autoencoder& autoencoder, torch::Device device,
              Form form)
        : autoencoder_(autoencoder) {
        if (form == Form::tuned && device.is_cpu()) {
            tuned_.emplace(recipe, weights, prefix, autoencoder_weights,
                           kernels::Precision::bfloat16_if_faster);
            return;
        }
        plain_ = std::make_unique<Denoiser>(recipe);
        load_module(*plain_, prefix, weights);
        plain_->to(device);
        plain_->eval();
    }

    /// One for each of `conditions`, which differ only in their codes and texts.
    std::vector<Tensor> velocities(const Tensor& latents, double time,
                                   std::span<const Conditioning> conditions) const {
        std::vector<Tensor> all;
        for (const Conditioning& given : conditions)
            all.push_back(tuned_ ? torch::zeros_like(latents)
                                 : plain_->forward(latents,
                                                   torch::full({latents.size(0)}, time, latents.options()),
                                                   given, autoencoder_));
        const auto scenes = static_cast<int>(latents.size(0));
        if (!tuned_) return all;
        kernels::share_out(scenes * static_cast<int>(all.size()), [&](int index) {
            const int pass = index % static_cast<int>(all.size()),
                      scene = index / static_cast<int>(all.size());
            const Conditioning& given = conditions[pass];
            const Guide guide{part_of<std::int64_t>(given.codes, scene),
                              static_cast<int>(*part_of<std::int64_t>(given.crop, scene)),
                              {part_of<float>(given.text.tokens, scene), text_width},
                              count_in(given.text.present, scene)};
            tuned_->predict(draft_of(latents, given, scene), guide, time,
                            {part_of<float>(all[pass], scene), latent_width});
        });
        return all;
    }

    /// Collision guidance: moves the actors that are not held, in an estimate of the clean latents of the
    /// `chosen` scenes.
    Tensor kept_apart(Tensor clean, const Conditioning& given, const Tensor& chosen) const {
        constexpr int rounds = 3;
        for (int round = 0; round < rounds; ++round) {
            for (int scene = 0; tuned_ && scene < clean.size(0); ++scene) {
                if (*part_of<bool>(chosen, scene)) tuned_->keep_apart(draft_of(clean, given, scene));
            }
            if (tuned_) continue;
            const Tensor metres = separation(autoencoder_.actors->outline(clean), given.tokens.is_actor,
                                             torch::zeros({clean.size(0)}, clean.options()));
            clean = clean + autoencoder_.actors->shift(metres) * (chosen & ~given.held.unsqueeze(2));
        }
        return clean;
    }

private:
    template <class Value>
    static Value* part_of(const Tensor& tensor, int scene) {
        TORCH_CHECK(tensor.is_contiguous());
        return tensor.data_ptr<Value>() + scene * tensor.stride(0);
    }

    static int count_in(const Tensor& mask, int scene) {
        return static_cast<int>(
            std::count(part_of<bool>(mask, scene), part_of<bool>(mask, scene) + mask.size(1), true));
    }

    static Draft draft_of(const Tensor& latents, const Conditioning& given, int scene) {
        const int lanes = count_in(given.tokens.is_lane, scene);
        return {{part_of<float>(latents, scene), latent_width},
                lanes,
                lanes + count_in(given.tokens.is_actor, scene),
                part_of<bool>(given.held, scene)};
    }

    const Autoencoder& autoencoder_;
    std::unique_ptr<Denoiser> plain_;
    std::optional<TunedDenoiser> tuned_;
};

}  // namespace nearmiss::scene
