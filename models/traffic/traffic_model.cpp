#include "models/traffic/traffic_model.h"

#include <numeric>

#include "models/common/weights.h"
#include "models/traffic/tuned/network.h"

namespace nearmiss::traffic {

std::string adapter_name(BackboneKind backbone, Modality modality) {
    return fmt::format("{}-{}", name_of(backbone), name_of(modality));
}

Shape checked(Shape shape) {
    constexpr int widest = 4096, deepest = 64;
    if (shape.width < 1 || shape.width > widest || shape.layers < 1 || shape.layers > deepest)
        throw Error("a traffic model has a width from 1 to {} and from 1 to {} layers", widest, deepest);
    return shape;
}

Shape shape_of(const TensorFile& backbone) {
    const auto number = [&](const std::string& key) { return parse_json(stated(backbone, key)).get<int>(); };
    return checked({number("width"), number("layers")});
}

AdapterDesign design_of(const TensorFile& adapter) {
    return {stated(adapter, "encoding") == "dynamic", stated(adapter, "injection") == "film"};
}

Policy load_policy(const std::filesystem::path& weights, BackboneKind backbone,
                   const std::set<Modality>& adapters, kernels::Precision precision) {
    Policy policy;
    const auto load = [&](const std::string& name, const auto& use) {
        const TensorFile file = read_weights(weights_file(weights, name));
        naming_file(weights_file(weights, name), [&] { use(file); });
        policy.models[name] = file.hash;
    };
    std::shared_ptr<TunedNetwork> network;
    load(std::string(name_of(backbone)), [&](const TensorFile& file) {
        network = std::make_shared<TunedNetwork>(backbone, file, precision);
    });
    for (const Modality modality : adapters) {
        std::vector<std::string> bases{std::string(name_of(backbone))};
        if (modality == Modality::behaviour) {
            policy.behaviours = std::make_shared<BehaviourVae>(weights);
            policy.models[bases.emplace_back(behaviour_vae_name)] = policy.behaviours->hash();
        }
        const std::string name = adapter_name(backbone, modality);
        load(name, [&](const TensorFile& file) {
            for (const std::string& base : bases) require_made_from(file, name, base, policy.models.at(base));
            network->add_adapter(modality, file);
        });
    }
    policy.tuned = network;
    policy.predict = [network](const Observations& observations) {
        std::vector<Query> queries = observations.queries();
        std::vector<int> turns(queries.size());
        std::iota(turns.begin(), turns.end(), 0);
        network->answer(queries, turns);
        std::vector<Prediction> predictions;
        for (const Query& query : queries) predictions.push_back(query.prediction);
        return predictions;
    };
    return policy;
}

}  // namespace nearmiss::traffic
