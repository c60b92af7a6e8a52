#include "runtime/scenario/reviewing.h"

namespace nearmiss {

Review review_of(const Scenario& scenario) {
    if (scenario.rollouts.empty()) return {scenario.notes};
    return {scenario.notes, scenario.rollouts.back().verdict, scenario.rollouts.back().sign_off};
}

void set_review(Scenario& scenario, Review review) {
    scenario.notes = std::move(review.notes);
    if (scenario.rollouts.empty()) return;
    scenario.rollouts.back().verdict = review.verdict;
    scenario.rollouts.back().sign_off = std::move(review.sign_off);
}

Scenario judged_part_of(Scenario scenario) {
    scenario.notes.clear();
    for (Actor& actor : scenario.actors) actor.locked = false;
    for (Rollout& rollout : scenario.rollouts) {
        rollout.verdict.reset();
        rollout.sign_off.reset();
    }
    return scenario;
}

Review merged(Review stored, const Review& before, const Review& after) {
    const auto has = [](const Review& review, const Note& note) {
        return std::ranges::count(review.notes, note) > 0;
    };
    std::vector<Note> notes = after.notes;
    std::erase_if(notes, [&](const Note& note) { return has(before, note) && !has(stored, note); });
    for (const Note& note : stored.notes) {
        if (!has(before, note) && !has(after, note)) notes.push_back(note);
    }
    std::ranges::stable_sort(notes, {}, &Note::frame);
    stored.notes = std::move(notes);
    if (after.verdict != before.verdict || after.sign_off != before.sign_off) {
        stored.verdict = after.verdict;
        stored.sign_off = after.sign_off;
    }
    return stored;
}

ReviewState state_of(const Review& review) {
    if (!review.verdict) return review.sign_off ? ReviewState::lapsed : ReviewState::open;
    return review.verdict == Verdict::approved ? ReviewState::approved : ReviewState::rejected;
}

}  // namespace nearmiss
