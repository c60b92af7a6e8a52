#include "runtime/plugin/module.h"

#include <map>
#include <mutex>

#include "models/traffic/behaviour/retrieval.h"
#include "models/traffic/sentence/sentence_reader.h"
#include "models/traffic/traffic_driving.h"
#include "plugins/ECoSim/Source/jobs.h"
#include "runtime/core/locations.h"

namespace nearmiss {
namespace {

using namespace traffic;

/// Loads a model on its first use, and keeps it.
template <class Model, class... Key>
class Loaded {
public:
    template <class Load>
    const Model& get(const Key&... key, Load load) {
        const std::scoped_lock lock(mutex_);
        auto found = models_.find({key...});
        if (found == models_.end()) found = models_.emplace(std::tuple(key...), load(key...)).first;
        return found->second;
    }

private:
    std::mutex mutex_;
    std::map<std::tuple<Key...>, Model> models_;
};

using Readers = Loaded<SentenceReader, std::filesystem::path, Device>;

std::set<Modality> adapters_for(const Batch& batch) {
    std::set<Modality> adapters;
    for (const Run& run : batch.runs) {
        if (!run.story) continue;
        for (const auto* events : {&run.story->initial, &run.story->events}) {
            for (const Event& event : *events) {
                const bool is_planners = batch.has_planner && !event.adds_triggering_actors &&
                                         event.actors.size() == 1 && event.actors.front() == ego_id;
                for (const Clause& action : event.actions) {
                    if (const auto modality = modality_of(action.direction); modality && !is_planners)
                        adapters.insert(*modality);
                }
            }
        }
    }
    return adapters;
}

/// Loads only the adapters that the batch's directions need.
class BackboneDriver : public Driver {
public:
    BackboneDriver(BackboneKind backbone, std::shared_ptr<Readers> readers)
        : backbone_(backbone), readers_(std::move(readers)) {}

    std::unique_ptr<Driving> start(const Batch& batch, Device device, const Progress& progress) override {
        const std::set<Modality> adapters = adapters_for(batch);
        Policy policy = policies_.get(weights_folder(), backbone_, adapters,
                                      [](const auto&... key) { return load_policy(key...); });
        if (adapters.contains(Modality::sentence)) {
            const SentenceReader& reader = readers_->get(weights_folder(), device, [&](const auto&... key) {
                return load_sentence_reader(key..., progress);
            });
            policy.read = reader.read;
            policy.models[std::string(sentence_reader_name)] = reader.hash;
        }
        return std::make_unique<TrafficDriving>(batch, std::move(policy));
    }

private:
    BackboneKind backbone_;
    std::shared_ptr<Readers> readers_;
    Loaded<Policy, std::filesystem::path, BackboneKind, std::set<Modality>> policies_;
};

class Bank : public BehaviourSource {
public:
    Offers offers(const Scenario& scenario, const Actor& actor, int frame, std::uint64_t seed) override {
        const Retrieval& retrieval =
            loaded_.get(weights_folder(), [](const auto& weights) { return Retrieval(weights); });
        const auto map = road_map_of(scenario.road);
        return retrieval.offers(
            {*map, scenario.actors, scenario.signals, scenario.rollouts.back(), actor, frame}, seed);
    }

private:
    Loaded<Retrieval, std::filesystem::path> loaded_;
};

}  // namespace
}  // namespace nearmiss

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    const auto readers = std::make_shared<Readers>();
    for (const auto backbone : {traffic::BackboneKind::smart, traffic::BackboneKind::vbd})
        context.add<Driver, BackboneDriver>(std::string(name_of(backbone)), backbone, readers);
    context.add<BehaviourSource, Bank>("bank");
    add_traffic_jobs(context);
}
