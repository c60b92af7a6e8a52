#include "models/traffic/evaluation/evaluation.h"

#include <set>

#include "models/traffic/evaluation/trial.h"
#include "models/traffic/traffic_model.h"

namespace nearmiss::traffic {

Json evaluate(const Job& job, const Progress& progress) {
    const auto split = job.recipe.at("split").get<Split>();
    const int sketches = job.recipe.at("sketches").get<int>();
    const Policy policy =
        load_policy(job.weights, sketches > 0 ? Parts::backbone_and_adapter : Parts::backbone, job.device);
    const Library library = read_library(job.work, split);
    const std::vector<Trial> trials = trials_of(library, job.recipe.at("scenes").get<int>(), job.seed);
    std::set<std::string> places;
    for (const Trial& trial : trials) places.insert(trial.recording->place);

    Json result{
        {"split", split}, {"places", places.size()}, {"scenes", trials.size()}, {"models", policy.models}};
    result["undirected"] = undirected_table(trials, policy, progress);
    if (sketches > 0) result["sketches"] = sketch_table(trials, policy, sketches, progress);
    return result;
}

}  // namespace nearmiss::traffic
