#include "runtime/plugin/module.h"

#include "models/request/tagger.h"
#include "models/scene/training.h"
#include "plugins/ScenarioControl/Source/evaluation/evaluation.h"
#include "plugins/ScenarioControl/Source/generate_scene.h"
#include "plugins/ScenarioControl/Source/rework.h"
#include "plugins/ScenarioControl/Source/shelf.h"
#include "runtime/extension/function_command.h"

namespace nearmiss::scene {
namespace {

struct Generator : SceneGenerator {
    Scenario generate(const SceneRequest& request, const Progress& progress) override {
        return generate_scene(shelf->models(request.device, progress), request, progress);
    }

    std::shared_ptr<Shelf> shelf = Shelf::shared();
};

struct Reworker : SceneReworker {
    Scenario rework(Scenario scenario, const Rework& what, Random random, Device device,
                    const Progress& progress) override {
        const SceneModel& model = shelf->models(device, progress).scene;
        return std::visit(
            [&](const auto& kind) { return reworked(model, std::move(scenario), kind, random, progress); },
            what);
    }

    std::shared_ptr<Shelf> shelf = Shelf::shared();
};

}  // namespace
}  // namespace nearmiss::scene

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss;
    context.add<SceneGenerator, scene::Generator>("scenario-control");
    context.add<SceneReworker, scene::Reworker>("scenario-control");
    context.add<Command, FunctionCommand>("train scene-corpus", scene::build_corpus);
    context.add<Command, FunctionCommand>("train scene-prompts", scene::train_prompts);
    context.add<Command, FunctionCommand>("train scene-autoencoder", scene::train_autoencoder);
    context.add<Command, FunctionCommand>("train scene-diffusion", scene::train_diffusion);
    context.add<Command, FunctionCommand>("train scene-image", [](const Job& job, const Progress& progress) {
        return scene::train_image(job, {}, progress);
    });
    context.add<Command, FunctionCommand>("train scene-ablations", scene::ablate);
    for (std::size_t member = 0; member < request::tagger_names.size(); ++member)
        context.add<Command, FunctionCommand>(fmt::format("train {}", request::tagger_names[member]),
                                              std::bind_front(request::train_tagger, member));
    context.add<Command, FunctionCommand>("eval scenes",
                                          std::bind_front(scene::evaluate, std::ref(context.host)));
    context.add<Command, FunctionCommand>(
        "eval outpainting", std::bind_front(scene::evaluate_outpainting, std::ref(context.host)));
    context.add<Command, FunctionCommand>(
        "eval narratives", std::bind_front(scene::evaluate_narratives, std::ref(context.host)));
    context.add<Command, FunctionCommand>("eval prompts",
                                          std::bind_front(scene::evaluate_prompts, std::ref(context.host)));
}
