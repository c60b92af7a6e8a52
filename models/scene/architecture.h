#pragma once

#include "models/scene/facts.h"
#include "models/scene/scene.h"
#include "runtime/core/json.h"

// The sizes of the denoiser, which its LibTorch form and its tuned form share.

namespace nearmiss::scene {

inline constexpr int latent_width = 18;
/// Latents with those of lanes and of actors in separate columns, and which of the two it is.
inline constexpr int side_by_side_width = 2 * latent_width + 2;
/// The text encoder's tokens are cut to this many principal components.
inline constexpr int text_width = 128;
inline constexpr int fact_columns = (scene_topic_count + 1) * max_topic_values;
inline constexpr int pair_features = 5;
inline constexpr int hint_features = 11;
inline constexpr int attention_heads = 4;
inline constexpr int summary_tokens = 4;

/// Sines, and then cosines, of a value at `count` frequencies.
struct Waves {
    int count = 0;
    double lowest = 0;
    double highest = 0;
};
inline constexpr Waves time_waves{8, 1.5, 30}, count_waves{8, 0.04, 2}, rank_waves{4, 0.2, 2},
    share_waves{4, 2, 12};

inline constexpr int label_features =
    fact_columns + 2 * time_waves.count + 4 * count_waves.count + crop_type_count + 1;
inline constexpr int token_features =
    side_by_side_width + hint_features + 2 * (rank_waves.count + share_waves.count) + 1;

/// How far a token moves, in metres, for each unit of noise in its latent.
inline constexpr double metres_per_noise = 18;
inline constexpr double lane_pitch = 3.5;
/// Lets the weights of the pairs, which Adam moves slowly, reach biases that matter.
inline constexpr double pair_gain = 4;

/// How the denoiser reads the text. The last two are for ablations; concatenation gives each token the
/// text's mean.
enum class Fusion { cross_global, cross_attention, concatenation };
constexpr auto names_of(Fusion) {
    return std::to_array<std::string_view>({"cross-global", "cross-attention", "concatenation"});
}

/// Only every third layer looks at the text.
constexpr Fusion fusion_in(int layer, Fusion fusion) {
    return layer % 3 == 1 ? fusion : Fusion::concatenation;
}

using nearmiss::from_json;

}  // namespace nearmiss::scene
