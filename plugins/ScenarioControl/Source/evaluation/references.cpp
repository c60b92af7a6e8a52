#include "plugins/ScenarioControl/Source/evaluation/references.h"

#include <fmt/ranges.h>

#include "models/scene/layout/faults.h"
#include "models/scene/measures/likeness.h"
#include "models/scene/measures/topology.h"
#include "runtime/core/locations.h"

namespace nearmiss::scene {
namespace {

constexpr std::size_t batch = 8;

/// Of whole scenes, of their lanes, and of their actors.
std::array<Embeddings, 3> embeddings_of(const SceneModel& model, const std::vector<Scene>& scenes) {
    std::array<Embeddings, 3> levels;
    for (const Scene& scene : scenes) {
        const auto [lanes, actors] = model.embed(scene);
        std::ranges::copy(actors, std::back_inserter(levels[0].emplace_back(lanes)));
        levels[1].push_back(lanes);
        levels[2].push_back(actors);
    }
    return levels;
}

std::vector<Scene> scenes_of(const std::vector<Reference>& references) {
    std::vector<Scene> scenes;
    std::ranges::transform(references, std::back_inserter(scenes), &Reference::scene);
    return scenes;
}

}  // namespace

std::vector<Reference> references_of(const TensorFile& corpus, const Job& job, bool procedural) {
    const int count = job.recipe.at("references");
    const SceneMaker maker(load_survey(corpus, job.recipe.at("split")));
    Random random = Random(job.seed).keyed("references");
    std::vector<Reference> references;
    for (Caption& caption :
         compose_captions(resource_folder() / "prompts" / "wording.json", 40 * count, random)) {
        const Facts& said = caption.said;
        if (said.extras != Extras{} || said.layout == Layout::unsaid || said.layout == Layout::other ||
            said.driving_side == Hand::left)
            continue;
        SceneMaker::Made made = maker.make(said, random);
        if (procedural || made.facts.origin == Origin::surveyed)
            references.push_back({std::move(caption), std::move(made.scene)});
        if (std::ssize(references) == count) return references;
    }
    throw Error("the corpus has too few places of that split for {} references", count);
}

std::vector<Scene> raw_samples(const SceneModel& model, const std::vector<Reference>& references,
                               Random random, const std::function<void(SceneOrder&)>& change,
                               const Progress& progress) {
    std::vector<Scene> scenes;
    while (scenes.size() < references.size()) {
        progress.report("Sampling scenes",
                        static_cast<double>(scenes.size()) / static_cast<double>(references.size()));
        std::vector<TextEmbedding> texts(std::min(batch, references.size() - scenes.size()));
        std::vector<SceneOrder> orders;
        for (TextEmbedding& text : texts) {
            text = model.embed(references[scenes.size() + orders.size()].caption.text);
            change(orders.emplace_back(SceneOrder{
                .facts = in_right_hand_traffic(completed(model.read(text), random)), .text = &text}));
        }
        std::ranges::move(model.sample(orders, Random(random.next()), {.stop = progress.stop}),
                          std::back_inserter(scenes));
    }
    return scenes;
}

bool has_overlap(std::span<const Actor> actors) {
    return std::ranges::any_of(actors, [&](const Actor& actor) {
        return std::any_of(actors.data(), &actor, [&](const Actor& other) {
            return overlap(box_of(actor.size, actor.start), box_of(other.size, other.start));
        });
    });
}

void add_validity(Json& row, const std::vector<Scene>& scenes) {
    const auto share = [&](auto holds) {
        return fmt::format("{}/{}", std::ranges::count_if(scenes, holds), scenes.size());
    };
    row["valid lanes"] = share([](const Scene& scene) { return count_faults(scene.graph) == 0; });
    row["with overlap"] = share([](const Scene& scene) { return has_overlap(scene.actors); });
}

void add_realism(Json& row, const SceneModel& model, const std::vector<Scene>& scenes,
                 const std::vector<Reference>& references) {
    std::vector<LaneGraph> made, real;
    std::ranges::transform(scenes, std::back_inserter(made), &Scene::graph);
    for (const Reference& reference : references) real.push_back(reference.scene.graph);
    const TopologyGap gap = topology_gap(made, real);
    const double frechet =
        frechet_distance(embeddings_of(model, scenes)[1], embeddings_of(model, scenes_of(references))[1]);
    for (const auto& [name, value] : {std::pair("connectivity", gap.connectivity),
                                      {"density", gap.density},
                                      {"reach", gap.reach},
                                      {"convenience", gap.convenience},
                                      {"Fréchet", frechet}})
        row[name] = fmt::format("{:.2f}", value);
}

void add_adherence(Json& row, const SceneModel& model, const std::vector<Scene>& scenes,
                   const std::vector<Reference>& references) {
    const auto made = embeddings_of(model, scenes);
    const auto meant = embeddings_of(model, scenes_of(references));
    std::array<Adherence, 3> levels;
    std::ranges::transform(made, meant, levels.begin(), adherence_of);
    for (const auto& [name, figure] :
         {std::pair("CCS", &Adherence::ccs), {"SPG", &Adherence::spg}, {"CSC", &Adherence::csc}})
        row[name] =
            fmt::format("{:.2f}, {:.2f}, {:.2f}", levels[0].*figure, levels[1].*figure, levels[2].*figure);
}

}  // namespace nearmiss::scene
