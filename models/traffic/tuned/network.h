#pragma once

#include "models/common/safetensors.h"
#include "models/traffic/tuned/network_view.h"

namespace nearmiss::traffic {

/// The networks of net/ without LibTorch, for rollouts. Safe to share between threads once it is complete.
class TunedNetwork {
public:
    /// The heads, the adapters and any copy for a GPU keep full precision.
    TunedNetwork(BackboneKind kind, const TensorFile& backbone, kernels::Precision precision);
    void add_adapter(Modality modality, const TensorFile& adapter);

    /// Sets the prediction of `queries[i]` for each i of `turns`, on all threads.
    void answer(std::span<Query> queries, std::span<const int> turns) const;

    NetworkView copied(kernels::Arena& arena) const;

    /// Of one undirected query. A multiply-add counts as two.
    double operations() const;
    /// Of the weights that one undirected query reads.
    double bytes() const;

private:
    kernels::Arena arena_;
    std::vector<LayerWeights> layers_;
    NetworkView view_;
};

}  // namespace nearmiss::traffic
