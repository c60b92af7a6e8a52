#include "runtime/plugin/module.h"

#include <map>
#include <mutex>

#include "models/request/tagger.h"
#include "models/scene/training.h"
#include "plugins/ScenarioControl/Source/evaluation.h"
#include "plugins/ScenarioControl/Source/generate_benchmark.h"
#include "plugins/ScenarioControl/Source/generate_scene.h"
#include "plugins/Shared/function_command.h"
#include "runtime/core/locations.h"

namespace nearmiss::scene {
namespace {

/// Loads its weights on first use and keeps them.
class Generator : public SceneGenerator {
public:
    Scenario generate(const SceneRequest& request, const Progress& progress) override {
        return generate_scene(model(request.device, progress), request, progress);
    }

private:
    const Models& model(Device device, const Progress& progress) {
        progress.report("Loading the scene model", 0);
        const std::filesystem::path weights = weights_folder();
        const std::scoped_lock lock(mutex_);
        return loaded_.try_emplace({weights, device}, weights, device, progress).first->second;
    }

    std::mutex mutex_;
    std::map<std::pair<std::filesystem::path, Device>, Models> loaded_;
};

}  // namespace
}  // namespace nearmiss::scene

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    context.add<SceneGenerator, scene::Generator>("scenario-control");
    context.add<Command, FunctionCommand>("train scene-corpus", scene::build_corpus);
    context.add<Command, FunctionCommand>("train scene-prompts", scene::train_prompts);
    context.add<Command, FunctionCommand>("train scene-autoencoder", scene::train_autoencoder);
    context.add<Command, FunctionCommand>("train scene-diffusion", scene::train_diffusion);
    context.add<Command, FunctionCommand>("train request-tagger", request::train_tagger);
    context.add<Command, FunctionCommand>("eval scenes",
                                          std::bind_front(scene::evaluate, std::ref(context.host)));
    context.add<Command, FunctionCommand>("eval prompts",
                                          std::bind_front(scene::evaluate_prompts, std::ref(context.host)));
    context.add<Command, FunctionCommand>("bench generate",
                                          std::bind_front(scene::benchmark_generate, std::ref(context.host)));
}
