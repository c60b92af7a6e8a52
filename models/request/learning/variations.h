#pragma once

#include "models/request/marks.h"
#include "runtime/core/random.h"

namespace nearmiss::request {

inline constexpr int no_label = -100;

/// What the tagger should make of some words.
struct Lesson {
    std::vector<Word> words;
    std::vector<Tags> tags;  ///< For each word; `no_label` where any answer will do.
    /// For each word, those that it may point to, numbered from 1. The ego is 0, and one more than the last
    /// stands for a road user who is not named.
    std::vector<std::vector<int>> targets;
};

/// Endless training examples: the written ones with their phrases swapped for others of the same meaning,
/// joined, reordered, clipped and mistyped.
class Variations {
public:
    /// `narratives` are real reports, beside the model-written ones.
    explicit Variations(Random random, std::vector<Example> narratives = {});

    Marked next(Random& random) const;
    /// A few sentences of a report.
    Marked next_of_report(Random& random) const;
    Lesson lesson(double report_share, Random& random) const;

private:
    using Meaning = std::pair<Tags, bool>;  ///< And whether it is the ego's.

    void learn(const Span& span);
    void reword(Span& span, Random& random) const;
    void extend(Example& example, Random& random) const;

    Marked varied(Example example, bool may_grow, Random& random) const;
    void rename_parties(Example& example, Random& random) const;

    std::vector<Example> examples_;
    std::vector<Example> descriptions_;  ///< Prompts in which who strikes whom is marked too.
    std::vector<Example> written_reports_, narratives_;
    std::map<Meaning, std::vector<std::string>> report_phrases_;
    std::vector<std::string> captions_;  ///< Of a road and its traffic alone.
    std::map<Meaning, std::vector<std::string>> phrases_;
    std::map<Tags, std::vector<Tags>> relatives_;  ///< Tags that could stand in the same place.
    std::vector<Tags> asides_;                     ///< Those that can be added to any prompt.
};

}  // namespace nearmiss::request
