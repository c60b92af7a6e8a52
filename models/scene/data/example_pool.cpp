#include "models/scene/data/example_pool.h"

namespace nearmiss::scene {
namespace {

/// There are far fewer crops than procedural scenes, so each is listed more than once.
constexpr int crop_repeats = 3;
constexpr int window_share = 50;

}  // namespace

ExamplePool::ExamplePool(const TensorFile& corpus, int scenes, double held_share, Random random,
                         const Progress& progress) {
    const std::vector<Facts> said = load_facts(corpus, "captions.facts");
    if (said.empty() || scenes < 1) throw Error("there are no scenes to train on");
    for (int scene = 0; scene < scenes; ++scene) {
        if (scene % 1000 == 0) progress.report("Drawing scenes", static_cast<double>(scene) / scenes);
        const int caption = scene % static_cast<int>(said.size());
        const bool held = random.chance(held_share);
        const double angle =
            held && random.chance(0.5) ? random.integer(1, 3) * pi / 2 + random.normal(0, 0.2) : 0;
        entries_.push_back({procedural_example(said[caption], caption, random, angle), held});
    }
    for (const Example& crop : load_crops(corpus))
        entries_.insert(entries_.end(), crop_repeats, {crop, true});
    random.shuffle(entries_);
    std::ranges::stable_sort(entries_, {},
                             [](const Entry& entry) { return entry.example.rows.token_count(); });
}

std::vector<const ExamplePool::Entry*> ExamplePool::draw_alike(int count, Random& random, int stratum,
                                                               int strata) const {
    const int size = static_cast<int>(entries_.size());
    const int centre = static_cast<int>((stratum + random.uniform()) * size / strata);
    std::vector<const Entry*> drawn(count);
    for (const Entry*& entry : drawn) {
        const int at = std::abs(centre + random.integer(-size / window_share, size / window_share));
        entry = &entries_[std::min(at, 2 * size - 1 - at)];
    }
    return drawn;
}

}  // namespace nearmiss::scene
