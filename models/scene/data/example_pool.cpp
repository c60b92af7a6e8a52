#include "models/scene/data/example_pool.h"

namespace nearmiss::scene {
namespace {

/// There are far fewer crops than procedural scenes, so each is listed more than once.
constexpr int crop_repeats = 3;
constexpr int window_share = 50;

}  // namespace

ExamplePool::ExamplePool(const TensorFile& corpus, const Json& recipe, std::uint64_t seed,
                         const Progress& progress) {
    const std::vector<Facts> said = load_facts(corpus, "captions.facts");
    const int scenes = recipe.at("scenes");
    const double held_share = recipe.at("held_share");
    const double outpainted_share = recipe.at("outpainted_share");
    if (said.empty() || scenes < 1) throw Error("there are no scenes to train on");
    const SceneMaker maker(load_survey(corpus, Split::train));
    Random random = Random(seed).keyed("scenes");
    for (int scene = 0; scene < scenes; ++scene) {
        if (scene % 1000 == 0) progress.report("Drawing scenes", static_cast<double>(scene) / scenes);
        const int caption = scene % static_cast<int>(said.size());
        const double kind = random.uniform();
        if (kind < outpainted_share) {
            examples_.push_back(maker.outpainted(said[caption], random));
            continue;
        }
        examples_.push_back(kind < outpainted_share + held_share ? maker.on_held_lanes(said[caption], random)
                                                                 : maker.whole(said[caption], random));
        examples_.back().caption = caption;
    }
    for (const Example& crop : held_share > 0 ? load_crops(corpus) : std::vector<Example>())
        examples_.insert(examples_.end(), crop_repeats, crop);
    random.shuffle(examples_);
    std::ranges::stable_sort(examples_, {},
                             [](const Example& example) { return example.rows.token_count(); });
}

std::vector<const Example*> ExamplePool::draw_alike(int count, Random& random, int stratum,
                                                    int strata) const {
    const int size = static_cast<int>(examples_.size());
    const int centre = static_cast<int>((stratum + random.uniform()) * size / strata);
    std::vector<const Example*> drawn(count);
    for (const Example*& example : drawn) {
        const int at = std::abs(centre + random.integer(-size / window_share, size / window_share));
        example = &examples_[std::min(at, 2 * size - 1 - at)];
    }
    return drawn;
}

}  // namespace nearmiss::scene
