#pragma once

#include "models/scene/data/scene_corpus.h"
#include "runtime/core/progress.h"

namespace nearmiss::scene {

/// The scenes of one training run: procedural ones drawn for the corpus's captions, and its real crops.
class ExamplePool {
public:
    struct Entry {
        Example example;
        bool lanes_held = false;
    };

    /// `held_share` of the `scenes` are shown with their lanes held, as are all the crops.
    ExamplePool(const TensorFile& corpus, int scenes, double held_share, Random random,
                const Progress& progress);

    /// Scenes with about as many tokens as each other, so that little of a batch is padding, from one of
    /// `strata` equal parts of the pool by size.
    std::vector<const Entry*> draw_alike(int count, Random& random, int stratum, int strata) const;
    const std::vector<Entry>& entries() const { return entries_; }

private:
    std::vector<Entry> entries_;
};

}  // namespace nearmiss::scene
