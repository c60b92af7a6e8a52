#include "models/traffic/behaviour/retrieval.h"

#include "models/traffic/sentence/manoeuvres.h"
#include "models/traffic/view/onlooker.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/behaviour.h"

namespace nearmiss::traffic {
namespace {

constexpr std::size_t most_alternatives = 4;
/// Of each thing that an actor can do, so that the common ones do not crowd out the rest.
constexpr int tried_for_each_step = 60;

int kind_of(ActorType type) {
    return goes_on_foot(type) ? 0 : type == ActorType::bicycle ? 1 : 2;
}

std::vector<Candidate> first_of_each_step(const std::vector<Candidate>& candidates) {
    std::map<Step, int> counts;
    std::vector<Candidate> kept;
    std::ranges::copy_if(candidates, std::back_inserter(kept), [&](const Candidate& each) {
        return counts[each.entry->step]++ < tried_for_each_step;
    });
    return kept;
}

double mean_distance(const Motion& a, const Motion& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += distance(a[i], b[i]);
    return sum / static_cast<double>(a.size());
}

/// On this road, which may differ from what it was on the road that it comes from.
Step step_here(const Motion& motion, const Situation& situation) {
    const Track track = track_along(motion, situation);
    return manoeuvres_of(situation.map, {}, situation.actor, track, track.first_frame, track.end_frame())
        .summary();
}

/// Keeping the lane, or the speed, goes without saying beside anything else.
Step telling_part(Step step) {
    if (step.way == Way::straight && step.pace != Pace::steady) step.way = Way::unsaid;
    if (step.way != Way::straight && step.pace == Pace::steady) step.pace = Pace::unsaid;
    return step;
}

std::string key_of(const Step& step) {
    std::string key;
    for (const std::string_view part : {name_of(step.way), name_of(step.pace)}) {
        if (part != "unsaid") key += fmt::format("{}{}", key.empty() ? "" : "-", part);
    }
    std::ranges::replace(key, '_', '-');
    return key;
}

}  // namespace

Retrieval::Retrieval(const std::filesystem::path& weights)
    : appraiser_(load_appraiser(weights)),
      vae_(weights),
      bank_(
          read_bank(weights, {{"smart", appraiser_.hash}, {std::string(behaviour_vae_name), vae_.hash()}})) {}

Observations Retrieval::view_of(const Situation& situation) const {
    return onlookers_view(situation.map, situation.actors, situation.otherwise.tracks, situation.signals,
                          situation.actor.id, situation.frame);
}

std::vector<Candidate> Retrieval::of_kind(ActorType type) const {
    std::vector<Candidate> candidates;
    for (const BankEntry& entry : bank_) {
        if (kind_of(entry.type) == kind_of(type)) candidates.push_back({&entry});
    }
    return candidates;
}

std::vector<Candidate> Retrieval::similar_to(const Situation& situation) const {
    const std::vector<std::int8_t> context =
        context_of(appraiser_.appraise(view_of(situation)).front().features);
    const double speed = situation.state().speed;
    std::vector<Candidate> candidates = of_kind(situation.actor.type);
    std::erase_if(candidates, [&](const Candidate& each) {
        return std::abs(each.entry->speed - speed) > speed_tolerance;
    });
    for (Candidate& each : candidates) each.similarity = similarity(context, each.entry->context);
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::similarity);
    return candidates;
}

void Retrieval::try_on(std::span<Candidate> candidates, const Situation& situation) const {
    std::vector<Latent> latents;
    for (const Candidate& each : candidates) latents.push_back(each.entry->latent);
    for (std::size_t i = 0; Motion& motion : vae_.decode(latents)) {
        candidates[i].fit = fit_of(motion, situation);
        candidates[i++].motion = std::move(motion);
    }
}

std::vector<Candidate> Retrieval::alternatives(const Situation& situation) const {
    constexpr double similarity_per_metre = 0.3;
    const double least_difference = goes_on_foot(situation.actor.type) ? 1 : 2;
    std::vector<Candidate> candidates = first_of_each_step(similar_to(situation));
    try_on(candidates, situation);
    std::ranges::stable_sort(candidates, {}, [](const Candidate& each) {
        return similarity_per_metre * each.fit.cost - each.similarity;
    });

    const Motion anyway = motion_of(*situation.otherwise.find_track(situation.actor.id), situation.frame);
    const Step step_anyway = step_here(anyway, situation);
    std::vector<Candidate> chosen;
    // First a way that none has yet, then a pace, and then any other pair of the two.
    using Likeness = bool (*)(Step, Step);
    for (const Likeness alike : std::array<Likeness, 3>{[](Step a, Step b) { return a.way == b.way; },
                                                        [](Step a, Step b) { return a.pace == b.pace; },
                                                        [](Step a, Step b) { return a == b; }}) {
        for (const Candidate& candidate : candidates) {
            const auto repeats = [&](Step step, const Motion& motion) {
                return alike(step, candidate.entry->step) ||
                       mean_distance(motion, candidate.motion) < least_difference;
            };
            if (chosen.size() == most_alternatives || !candidate.fit.misfit.empty() ||
                repeats(step_anyway, anyway) || std::ranges::any_of(chosen, [&](const Candidate& other) {
                    return repeats(other.entry->step, other.motion);
                }))
                continue;
            if (step_here(candidate.motion, situation) == candidate.entry->step) chosen.push_back(candidate);
        }
    }
    return chosen;
}

std::vector<Offer> Retrieval::library(const Situation& situation) const {
    constexpr int fewest_examples = 10;
    const double speed = situation.state().speed;
    std::vector<Candidate> candidates = of_kind(situation.actor.type);
    std::erase_if(candidates, [](const Candidate& each) { return !each.entry->is_rare; });
    std::ranges::stable_sort(candidates, {},
                             [&](const Candidate& each) { return std::abs(each.entry->speed - speed); });
    candidates = first_of_each_step(candidates);
    try_on(candidates, situation);
    std::map<Step, std::vector<const Candidate*>> by_step;
    for (Candidate& each : candidates) {
        if (each.fit.misfit.empty() && step_here(each.motion, situation).way != each.entry->step.way)
            each.fit = {phrase("this road makes another manoeuvre of it"), each.fit.cost + 1};
        by_step[each.entry->step].push_back(&each);
    }
    by_step.erase({Way::straight, Pace::steady});

    std::vector<Offer> offers;
    for (const auto& [step, examples] : by_step) {
        if (examples.size() < fewest_examples) continue;
        const Candidate& best = *std::ranges::min(examples, {}, [](const Candidate* each) {
            return std::pair(!each->fit.misfit.empty(), each->fit.cost);
        });
        offers.push_back(
            {key_of(telling_part(step)), {describe(telling_part(step)), best.motion}, best.fit.misfit});
    }
    return offers;
}

Offer Retrieval::sampled(const Situation& situation, std::uint64_t seed) const {
    constexpr int draws = 200;
    std::optional<std::pair<Motion, Fit>> best;
    for (const Motion& motion :
         vae_.decode(vae_.sample(view_of(situation).own, draws, Random(seed).keyed(situation.actor.id)))) {
        const Fit fit = fit_of(motion, situation);
        if (!best || fit.misfit.empty() || fit.cost < best->second.cost) best = {motion, fit};
        if (fit.misfit.empty()) break;
    }
    return {"sampled",
            {describe(telling_part(step_here(best->first, situation))), best->first},
            best->second.misfit};
}

Offers Retrieval::offers(const Situation& situation, std::uint64_t seed) const {
    Offers offers{.library = library(situation), .sampled = sampled(situation, seed)};
    for (const Candidate& each : alternatives(situation)) {
        offers.alternatives.push_back({fmt::format("other-{}", offers.alternatives.size() + 1),
                                       {describe(telling_part(each.entry->step)), each.motion}});
    }
    return offers;
}

}  // namespace nearmiss::traffic
