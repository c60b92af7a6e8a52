#pragma once

#include "models/scene/data/scene_corpus.h"
#include "runtime/core/progress.h"

namespace nearmiss::scene {

/// The scenes of one training run: those made up for the corpus's captions, and its moments of traffic.
class ExamplePool {
public:
    /// Reads "scenes", "held_share" and "outpainted_share" from the recipe.
    ExamplePool(const TensorFile& corpus, const Json& recipe, std::uint64_t seed, const Progress& progress);

    /// Scenes with about as many tokens as each other, so that little of a batch is padding, from one of
    /// `strata` equal parts of the pool by size.
    std::vector<const Example*> draw_alike(int count, Random& random, int stratum, int strata) const;
    const std::vector<Example>& examples() const { return examples_; }

private:
    std::vector<Example> examples_;
};

}  // namespace nearmiss::scene
