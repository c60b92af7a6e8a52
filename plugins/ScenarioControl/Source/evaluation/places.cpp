#include "models/common/weights.h"
#include "models/scene/data/example_pool.h"
#include "models/scene/layout/faults.h"
#include "models/scene/measures/likeness.h"
#include "models/scene/training.h"
#include "plugins/ScenarioControl/Source/evaluation/evaluation.h"
#include "plugins/ScenarioControl/Source/evaluation/references.h"
#include "plugins/ScenarioControl/Source/generate_scene.h"

namespace nearmiss::scene {
namespace {

/// Comparing with every training scene is slow, so only so many are.
constexpr std::size_t most_compared = 40;

/// The disc that the model drew, from the fitted road.
Scene scene_of(const Scenario& scenario) {
    constexpr double touching = 0.2;
    const LaneGraph graph = lane_graph_of(scenario.road);
    const Frame frame{.mirror = graph.side == DrivingSide::left};
    Scene scene{cropped(graph, frame)};
    const std::vector<GraphLane>& lanes = scene.graph.lanes;
    for (int from = 0; from < std::ssize(lanes); ++from) {
        for (int to = 0; to < std::ssize(lanes); ++to) {
            if (distance(end_of(lanes[from]).position, start_of(lanes[to]).position) < touching)
                scene.graph.link(from, to);
        }
    }
    for (Actor actor : scenario.actors) {
        actor.start = frame.to_scene(actor.start);
        if (norm(actor.start.position) <= scene_radius) scene.actors.push_back(actor);
    }
    return scene;
}

std::string median_metres(std::vector<double> values) {
    std::ranges::sort(values);
    return fmt::format("{:.2f} m", values[values.size() / 2]);
}

std::string from_nearest(const std::vector<Scene>& scenes, const ExamplePool& trained) {
    std::vector<double> nearest;
    for (const Scene& scene : std::span(scenes).first(std::min(scenes.size(), most_compared))) {
        const SceneRows rows = rows_of(scene);
        double& least = nearest.emplace_back(max_coordinate);
        for (const Example& example : trained.examples()) {
            if (example.held_lanes == 0 && std::abs(example.rows.lane_count() - rows.lane_count()) <= 2)
                least = std::min(least, lane_distance(rows, example.rows));
        }
    }
    return median_metres(nearest);
}

std::string between_seeds(const std::vector<Scene>& scenes, const std::vector<Scene>& again) {
    std::vector<double> distances;
    for (std::size_t i = 0; i < again.size(); ++i)
        distances.push_back(lane_distance(rows_of(scenes[i]), rows_of(again[i])));
    return median_metres(distances);
}

}  // namespace

Json evaluate_places(const Models& models, const Job& job, const Progress& progress) {
    const SceneModel& model = models.scene;
    const TensorFile corpus = read_scene_corpus(job.work);
    const TensorFile weights = read_weights(job.weights / diffusion_weights);
    const ExamplePool trained(corpus, parse_json(stated(weights, "recipe")), default_seed, progress);
    const std::vector<Reference> references = references_of(corpus, job, false);
    const std::vector<Reference> some(references.begin(),
                                      references.begin() + std::min(references.size(), most_compared));

    using Make = std::function<std::vector<Scene>(const std::vector<Reference>&, std::uint64_t seed)>;
    const auto raw = [&](bool keeps_apart) {
        return [&, keeps_apart](const std::vector<Reference>& list, std::uint64_t seed) {
            return raw_samples(
                model, list, Random(seed), [&](SceneOrder& order) { order.keeps_apart = keeps_apart; },
                progress);
        };
    };
    const auto shipped = [&](const std::vector<Reference>& list, std::uint64_t seed) {
        std::vector<Scene> scenes;
        for (const Reference& reference : list) {
            progress.report("Generating scenes",
                            static_cast<double>(scenes.size()) / static_cast<double>(list.size()));
            const SceneRequest request{.prompt = reference.caption.text,
                                       .seed = Random(seed).keyed(scenes.size()).next()};
            scenes.push_back(scene_of(generate_scene(models, request, {.stop = progress.stop})));
        }
        return scenes;
    };
    Json realism, control;
    for (const auto& [stage, make] : {std::pair<const char*, Make>("raw, unguided", raw(false)),
                                      {"raw", raw(true)},
                                      {"shipped", shipped}}) {
        const std::vector<Scene> scenes = make(references, job.seed);
        add_validity(realism.emplace_back(Json{{"stage", stage}}), scenes);
        add_realism(realism.back(), model, scenes, references);
        add_adherence(control.emplace_back(Json{{"stage", stage}}), model, scenes, references);
        control.back()["between seeds"] = between_seeds(scenes, make(some, job.seed + 1));
        control.back()["from nearest trained"] = from_nearest(scenes, trained);
    }
    std::vector<Scene> own;
    std::ranges::transform(some, std::back_inserter(own), &Reference::scene);
    return {{"realism", realism},
            {"control", control},
            {"references from nearest trained", from_nearest(own, trained)}};
}

}  // namespace nearmiss::scene
