#pragma once

#include "runtime/scenario/scenario.h"

// What a reviewer adds to a scenario, apart from the scenario itself.

namespace nearmiss {

/// The notes, and the verdict on the last rollout.
struct Review {
    std::vector<Note> notes;
    std::optional<Verdict> verdict;  ///< None if the sign-off has lapsed.
    std::optional<SignOff> sign_off;

    bool operator==(const Review&) const = default;
};

Review review_of(const Scenario& scenario);
/// A scenario without a rollout takes only the notes.
void set_review(Scenario& scenario, Review review);

/// What a verdict is about: the scenario without its notes, locks and verdicts.
Scenario judged_part_of(Scenario scenario);

/// `stored` with the changes that lead from `before` to `after`. It keeps what a second reviewer has stored
/// since `before` was read.
Review merged(Review stored, const Review& before, const Review& after);

enum class ReviewState { open, lapsed, rejected, approved };
constexpr auto names_of(ReviewState) {
    return std::to_array<std::string_view>({"none", "lapsed", "rejected", "approved"});
}

ReviewState state_of(const Review& review);

}  // namespace nearmiss
