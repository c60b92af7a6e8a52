#pragma once

#include <span>

#include "models/scene/photo/made_photos.h"
#include "runtime/extension/command.h"

// The steps of training, each driven by its recipe. See docs/scene-model.md.

namespace nearmiss::scene {

inline constexpr std::string_view prompts_weights = "scene-prompts.safetensors";
inline constexpr std::string_view autoencoder_weights = "scene-autoencoder.safetensors";
inline constexpr std::string_view diffusion_weights = "scene-diffusion.safetensors";
inline constexpr std::string_view image_weights = "scene-image.safetensors";

/// Needs the traffic corpus and the text encoder. The other steps need only the file that this writes.
Json build_corpus(const Job& job, const Progress& progress);

/// The heads that read a prompt, and the count regressor.
Json train_prompts(const Job& job, const Progress& progress);
Json train_autoencoder(const Job& job, const Progress& progress);
/// Needs the autoencoder.
Json train_diffusion(const Job& job, const Progress& progress);

/// A copy of the denoiser learns forward crops from made-up photos, and from any that are `paired`.
Json train_image(const Job& job, std::span<const PhotoExample> paired, const Progress& progress);

}  // namespace nearmiss::scene
