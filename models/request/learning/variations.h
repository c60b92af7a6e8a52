#pragma once

#include "models/request/marks.h"
#include "runtime/core/random.h"

namespace nearmiss::request {

/// Endless training examples: the written ones with their phrases swapped for others of the same meaning,
/// joined, reordered, clipped and mistyped.
class Variations {
public:
    explicit Variations(Random random);

    Marked next(Random& random) const;

private:
    using Meaning = std::pair<Tags, bool>;  ///< And whether it is the ego's.

    void learn(const Span& span);
    void reword(Span& span, Random& random) const;
    void extend(Example& example, Random& random) const;

    std::vector<Example> examples_;
    std::vector<std::string> captions_;  ///< Of a road and its traffic alone.
    std::map<Meaning, std::vector<std::string>> phrases_;
    std::map<Tags, std::vector<Tags>> relatives_;  ///< Tags that could stand in the same place.
    std::vector<Tags> asides_;                     ///< Those that can be added to any prompt.
};

}  // namespace nearmiss::request
