#pragma once

#include <utility>

#include "models/traffic/view/query.h"

// The sizes of the networks, which their LibTorch form and their tuned form share.

namespace nearmiss::traffic {

enum class BackboneKind { smart, vbd };
constexpr auto names_of(BackboneKind) {
    return std::to_array<std::string_view>({"smart", "vbd"});
}

inline constexpr int attention_heads = 4;
inline constexpr int neighbour_width = 48;
inline constexpr int control_width = 256;
inline constexpr double bin_width = centre_of_bin(1) - centre_of_bin(0);

// Of the diffusion backbone.
inline constexpr int block_count = 2;
inline constexpr int denoising_steps = 5;
inline constexpr int plan_width = 2 * planned_tokens;
inline constexpr double plan_scale = 4;  ///< Brings tokens to about the size of the noise.

struct Shape {
    int width = 0;
    int layers = 0;
};

/// The first two are ECoSim's, and the others its ablations.
struct AdapterDesign {
    bool is_dynamic = true;  ///< It sees a path from the simulated state, and not from where the path began.
    bool is_film = true;     ///< It scales and shifts, and starts as the identity. Otherwise it only adds.

    /// The first feature of a direction that it sees, and how many.
    constexpr std::pair<int, int> features_seen(Modality modality) const {
        if (modality == Modality::sentence) return {0, direction_width};
        if (!is_dynamic) return {preview_width, direction_width - preview_width};
        return {0, modality == Modality::sketch ? preview_width : direction_width};
    }
};

}  // namespace nearmiss::traffic
