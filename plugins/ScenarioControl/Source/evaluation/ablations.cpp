#include "models/scene/training.h"
#include "plugins/ScenarioControl/Source/evaluation/evaluation.h"
#include "plugins/ScenarioControl/Source/evaluation/references.h"
#include "plugins/ScenarioControl/Source/scene_account.h"

namespace nearmiss::scene {
namespace {

void add_topics_met(Json& row, const std::vector<Scene>& scenes, const std::vector<Reference>& references) {
    int asked = 0, met = 0;
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        for (const Check& check :
             checks_of(references[i].caption.said, measured(scenes[i].graph, scenes[i].actors))) {
            ++asked;
            met += check.met;
        }
    }
    row["topics met"] = fmt::format("{}/{}", met, asked);
}

}  // namespace

Json ablate(const Job& job, const Progress& progress) {
    namespace fs = std::filesystem;
    const std::vector<Reference> references = references_of(read_scene_corpus(job.work), job, true);
    Json rows;
    for (const Json& variant : job.recipe.at("variants")) {
        Job training = job;
        training.recipe.erase("variants");
        training.recipe.update(variant);
        training.work = job.work / "ablations" / fmt::format("{:016x}", stable_hash(variant.dump()));
        training.weights = training.work;
        fs::create_directories(training.work);
        for (const fs::path& file :
             {job.weights / prompts_weights, job.weights / autoencoder_weights, job.work / scene_corpus_name})
            fs::copy_file(file, training.work / file.filename(), fs::copy_options::overwrite_existing);
        train_diffusion(training, progress);

        const SceneModel model(training.weights, job.device, progress);
        for (const bool counts : {true, false}) {
            Random drawing(job.seed);
            const auto change = [&](SceneOrder& order) {
                order.show_facts = job.recipe.at("shows_facts");
                order.keeps_apart = false;
                if (counts) return;
                const Scene& any = drawing.pick(references).scene;
                order.lane_count = any.graph.lanes.size();
                order.actor_count = any.actors.size();
            };
            const std::vector<Scene> scenes =
                raw_samples(model, references, Random(job.seed), change, progress);
            Json& row = rows.emplace_back(Json{{"fusion", training.recipe["fusion"]},
                                               {"collision loss", training.recipe["collision_weight"] != 0},
                                               {"count regressor", counts}});
            add_topics_met(row, scenes, references);
            add_validity(row, scenes);
            add_adherence(row, model, scenes, references);
        }
    }
    return {{"ablations", rows}};
}

}  // namespace nearmiss::scene
