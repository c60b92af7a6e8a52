#pragma once

#include "kernels/dense.h"
#include "models/traffic/architecture.h"

namespace nearmiss::traffic {

/// With a ReLU between them.
struct TwoLayers {
    kernels::Dense first, second;
};

struct LayerWeights {
    kernels::Dense query, gather;
    TwoLayers feed;
};

struct AdapterWeights {
    int first_feature = 0;
    bool scales = true;
    TwoLayers encoder;
    kernels::Dense control, film;
};

/// A backbone and its adapters, as the kernels read them.
struct NetworkView {
    BackboneKind kind = BackboneKind::smart;
    int width = 0;
    TwoLayers own, others;
    std::span<const LayerWeights> layers;
    kernels::Dense head;  ///< For the bins and the lane changes or, with diffusion, for the lane changes.
    TwoLayers noisy;
    std::array<TwoLayers, block_count> blocks;
    kernels::Dense clean;
    std::array<AdapterWeights, modality_count> adapters;

    /// How many layers an adapter modulates.
    constexpr int sites() const {
        return static_cast<int>(layers.size()) + (kind == BackboneKind::vbd ? block_count : 0);
    }
};

}  // namespace nearmiss::traffic
