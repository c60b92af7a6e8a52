#include "models/common/weights.h"
#include "models/traffic/evaluation/contenders.h"
#include "models/traffic/evaluation/evaluation.h"
#include "models/traffic/evaluation/tables.h"
#include "models/traffic/training.h"

namespace nearmiss::traffic {

Json ablate(const Job& job, const Progress& progress) {
    namespace fs = std::filesystem;
    constexpr BackboneKind backbone = BackboneKind::smart;
    std::vector<Contender> contenders;
    for (const Json& variant : job.recipe.at("variants")) {
        const auto modality = variant.at("adapter").get<Modality>();
        if (modality == Modality::sentence)
            throw Error("only the sketch and behaviour adapters have variants");
        Job training = job;
        training.recipe.erase("variants");
        training.recipe.update(variant.at("set"));
        training.weights = job.work / "ablations" / fmt::format("{:016x}", stable_hash(variant.dump()));
        fs::create_directories(training.weights);
        for (const std::string_view name : {name_of(backbone), behaviour_vae_name})
            fs::copy_file(weights_file(job.weights, name), weights_file(training.weights, name),
                          fs::copy_options::overwrite_existing);
        train_adapter(backbone, modality, training, progress);

        const Policy policy = load_policy(training.weights, backbone, {modality});
        const std::string name = fmt::format("{} {}", name_of(modality), variant.at("set").dump());
        contenders.push_back(modality == Modality::sketch ? given_sketches(name, policy, token_frames)
                                                          : given_behaviours(name, policy));
    }
    Library library = read_library(corpus_parts(job.work).front(), job.recipe.at("split").get<Split>());
    if (!std::ranges::all_of(library.recordings, &Recording::recorded))
        std::erase_if(library.recordings, [](const Recording& each) { return each.recorded; });
    return {{"ablations", realism_table(trials_of(library, count_in(job.recipe, "scenes"), job.seed),
                                        contenders, count_in(job.recipe, "rollouts"), progress)}};
}

}  // namespace nearmiss::traffic
