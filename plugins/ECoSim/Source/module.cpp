#include "runtime/plugin/module.h"

#include <map>
#include <mutex>

#include "models/traffic/evaluation/evaluation.h"
#include "models/traffic/traffic_driving.h"
#include "models/traffic/traffic_model.h"
#include "models/traffic/training.h"
#include "plugins/ECoSim/Source/rollout_benchmark.h"
#include "plugins/Shared/function_command.h"
#include "runtime/core/locations.h"

namespace nearmiss {
namespace {

/// Loads its weights on first use and keeps them. The adapter is needed only once there is a sketch.
class SmartDriver : public Driver {
public:
    std::unique_ptr<Driving> start(const Batch& batch, Device device) override {
        const bool has_sketch = std::ranges::any_of(
            batch.actors, [](const Actor& actor) { return std::holds_alternative<Sketch>(actor.direction); });
        const auto parts = has_sketch ? traffic::Parts::backbone_and_adapter : traffic::Parts::backbone;
        return std::make_unique<traffic::TrafficDriving>(batch, policy({weights_folder(), parts, device}));
    }

private:
    using Key = std::tuple<std::filesystem::path, traffic::Parts, Device>;

    traffic::Policy policy(const Key& key) {
        const std::scoped_lock lock(mutex_);
        if (!loaded_.contains(key)) loaded_.emplace(key, std::apply(traffic::load_policy, key));
        return loaded_.at(key);
    }

    std::mutex mutex_;
    std::map<Key, traffic::Policy> loaded_;
};

}  // namespace
}  // namespace nearmiss

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    context.add<Driver, SmartDriver>("smart");
    context.add<Command, FunctionCommand>("train traffic", traffic::train_backbone);
    context.add<Command, FunctionCommand>("train sketch-adapter", traffic::train_adapter);
    context.add<Command, FunctionCommand>("eval traffic", traffic::evaluate);
    context.add<Command, FunctionCommand>("bench rollout",
                                          std::bind_front(benchmark_rollout, std::ref(context.host)));
}
