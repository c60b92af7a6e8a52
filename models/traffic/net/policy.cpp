#include "models/common/net/tensors.h"
#include "models/common/weights.h"
#include "models/traffic/net/network.h"

namespace nearmiss::traffic {
namespace {

using Tensor = torch::Tensor;

std::vector<Prediction> predictions_in(const Labels& sampled) {
    const Tensor values = torch::cat({sampled.tokens.flatten(1), sampled.lane_changes}, 1).cpu();
    if (!values.isfinite().all().item<bool>())
        throw Error("the traffic model's output is not a number: its weights are damaged");
    std::vector<Prediction> predictions(values.size(0));
    const float* next = values.data_ptr<float>();
    for (Prediction& prediction : predictions) {
        for (Token& token : prediction.tokens) token = {*next++, *next++};
        for (double& chance : prediction.lane_changes) chance = *next++;
    }
    return predictions;
}

}  // namespace

Inputs directed_inputs_of(const Observations& observations, const Adapters& adapters, torch::Device device) {
    std::vector<Tensor> rows, values;
    for (int modality = 0; modality < modality_count; ++modality) {
        const Directed& directed = observations.directed[modality];
        if (directed.rows.empty()) continue;
        if (!adapters[modality])
            throw Error("the {} adapter is needed, and was not loaded",
                        name_of(static_cast<Modality>(modality)));
        rows.push_back(torch::tensor(directed.rows).to(device));
        values.push_back(
            adapters[modality]->forward(rows_of(directed.features, {-1, direction_width}, device)));
    }
    Inputs inputs = inputs_of(observations, device);
    if (!rows.empty()) inputs.modulation = {torch::cat(rows), torch::cat(values)};
    return inputs;
}

Policy policy_of(std::shared_ptr<Backbone> backbone, Adapters adapters) {
    return {
        [backbone = std::move(backbone), adapters = std::move(adapters)](const Observations& observations) {
            const c10::InferenceMode inference;
            const torch::Device device = backbone->device();
            return predictions_in(backbone->sample(directed_inputs_of(observations, adapters, device),
                                                   rows_of(observations.eagerness, {-1}, device)));
        }};
}

TensorFile stored(const Backbone& backbone) {
    TensorFile file;
    file.metadata = {{"width", std::to_string(backbone.shape().width)},
                     {"layers", std::to_string(backbone.shape().layers)}};
    store_module(backbone, "", file, torch::kFloat16);
    return file;
}

std::pair<std::shared_ptr<Backbone>, std::string> load_backbone(const std::filesystem::path& path,
                                                                BackboneKind kind, torch::Device device) {
    const TensorFile file = read_weights(path);
    return naming_file(path, [&] {
        auto backbone = make_backbone(kind, shape_of(file));
        load_module(*backbone, "", file);
        backbone->to(device);
        for (Tensor& parameter : backbone->parameters()) parameter.set_requires_grad(false);
        return std::pair(backbone, file.hash);
    });
}

Policy load_reference_policy(const std::filesystem::path& weights, BackboneKind backbone,
                             const std::set<Modality>& adapters, Device device) {
    Policy policy = load_policy(weights, backbone, adapters);
    const auto network =
        load_backbone(weights_file(weights, name_of(backbone)), backbone, torch_device(device)).first;
    Adapters loaded;
    for (const Modality modality : adapters) {
        const TensorFile file = read_weights(weights_file(weights, adapter_name(backbone, modality)));
        Adapter& adapter = *(loaded[static_cast<int>(modality)] =
                                 std::make_shared<Adapter>(*network, modality, design_of(file)));
        load_module(adapter, "", file);
        adapter.to(network->device());
    }
    policy.tuned.reset();
    policy.predict = policy_of(network, loaded).predict;
    return policy;
}

Appraiser load_appraiser(const std::filesystem::path& weights) {
    constexpr BackboneKind kind = BackboneKind::smart;
    auto [network, hash] = load_backbone(weights_file(weights, name_of(kind)), kind, torch::kCPU);
    const auto appraise = [backbone = std::move(network)](const Observations& observations) {
        const c10::InferenceMode inference;
        const Inputs inputs = inputs_of(observations, torch::kCPU);
        const Tensor features = backbone->features(inputs).contiguous();
        const Tensor surprises = observations.labels.empty()
                                     ? torch::zeros(observations.rows())
                                     : backbone->loss(inputs, labels_of(observations, torch::kCPU));
        std::vector<Appraisal> appraisals;
        for (int row = 0; row < observations.rows(); ++row) {
            const float* first = features.data_ptr<float>() + row * features.size(1);
            appraisals.push_back({{first, first + features.size(1)}, surprises.data_ptr<float>()[row]});
        }
        return appraisals;
    };
    return {appraise, hash};
}

}  // namespace nearmiss::traffic
