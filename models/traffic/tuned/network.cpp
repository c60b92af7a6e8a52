#include "models/traffic/tuned/network.h"

#include "models/common/plain_weights.h"
#include "models/traffic/traffic_model.h"

namespace nearmiss::traffic {
namespace {

TwoLayers two_layers(const PlainWeights& weights, int inputs, int hidden, int outputs,
                     kernels::Precision precision = kernels::Precision::full) {
    return {weights.dense("0", inputs, hidden, precision), weights.dense("2", hidden, outputs, precision)};
}

/// Calls `visit` with each layer of the backbone, and how many rows it multiplies for one query.
template <class Visit>
void visit_layers(NetworkView& view, std::span<LayerWeights> layers, Visit visit) {
    const auto both = [&](TwoLayers& two, int rows) {
        visit(two.first, rows);
        visit(two.second, rows);
    };
    both(view.own, 1);
    both(view.others, others_seen);
    for (LayerWeights& layer : layers) {
        visit(layer.query, 1);
        visit(layer.gather, 1);
        both(layer.feed, 1);
    }
    visit(view.head, 1);
    both(view.noisy, denoising_steps);
    for (TwoLayers& block : view.blocks) both(block, denoising_steps);
    visit(view.clean, denoising_steps);
}

template <class Measure>
double sum_over(NetworkView view, std::vector<LayerWeights> layers, Measure measure) {
    double sum = 0;
    visit_layers(view, layers, [&](const kernels::Dense& layer, int rows) {
        sum += measure(layer.inputs * layer.outputs, rows);
    });
    return sum;
}

}  // namespace

TunedNetwork::TunedNetwork(BackboneKind kind, const TensorFile& backbone, kernels::Precision precision) {
    constexpr int mixed_width = attention_heads * neighbour_width;
    const auto [width, layers] = shape_of(backbone);
    const PlainWeights weights(backbone, arena_);
    for (int i = 0; i < layers; ++i) {
        const PlainWeights layer = weights / fmt::format("layer{}", i);
        layers_.push_back({layer.dense("query", width, mixed_width, precision),
                           layer.dense("gather", mixed_width, width, precision),
                           {layer.dense("expand", width, 2 * width, precision),
                            layer.dense("contract", 2 * width, width, precision)}});
    }
    view_ = {kind, width, two_layers(weights / "own", own_width, 2 * width, width, precision),
             two_layers(weights / "others", other_width, 2 * neighbour_width, neighbour_width, precision),
             layers_};
    if (kind == BackboneKind::smart) {
        view_.head = weights.dense("head", width, 2 * token_bins + lane_change_count);
        return;
    }
    view_.head = weights.dense("lane_changes", width, lane_change_count);
    view_.noisy = two_layers(weights / "noisy", plan_width + 2, width, width);
    for (int i = 0; i < block_count; ++i)
        view_.blocks[i] = two_layers(weights / fmt::format("block{}", i), width, 2 * width, width, precision);
    view_.clean = weights.dense("clean", width, plan_width);
}

void TunedNetwork::add_adapter(Modality modality, const TensorFile& adapter) {
    const AdapterDesign design = design_of(adapter);
    const auto [first, count] = design.features_seen(modality);
    const PlainWeights weights(adapter, arena_);
    view_.adapters[static_cast<int>(modality)] = {
        first, design.is_film, two_layers(weights / "encoder", count, control_width / 2, control_width),
        weights.dense("control", control_width, control_width),
        weights.dense("film", control_width, view_.sites() * 2 * view_.width)};
}

NetworkView TunedNetwork::copied(kernels::Arena& arena) const {
    NetworkView copy = view_;
    const std::span<LayerWeights> layers = arena.copy(layers_);
    copy.layers = layers;
    visit_layers(copy, layers, [&](kernels::Dense& layer, int) { layer = kernels::copied(layer, arena); });
    for (AdapterWeights& adapter : copy.adapters) {
        for (kernels::Dense* layer :
             {&adapter.encoder.first, &adapter.encoder.second, &adapter.control, &adapter.film})
            *layer = kernels::copied(*layer, arena);
    }
    return copy;
}

double TunedNetwork::operations() const {
    return sum_over(view_, layers_, [](int weights, int rows) { return 2.0 * weights * rows; });
}

double TunedNetwork::bytes() const {
    return sum_over(view_, layers_, [](int weights, int) { return 1.0 * weights * sizeof(float); });
}

}  // namespace nearmiss::traffic
