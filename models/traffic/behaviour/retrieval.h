#pragma once

#include "models/traffic/behaviour/bank.h"
#include "models/traffic/behaviour/fit.h"
#include "models/traffic/traffic_model.h"
#include "runtime/extension/behaviour_source.h"

namespace nearmiss::traffic {

struct Candidate {
    const BankEntry* entry = nullptr;
    Motion motion;
    double similarity = 0;
    Fit fit;
};

/// ECoSim's context-matched transfer, over the behaviour bank. Safe to share between threads.
class Retrieval {
public:
    explicit Retrieval(const std::filesystem::path& weights);

    /// The entries of the actor's kind, of which only `entry` is set.
    std::vector<Candidate> of_kind(ActorType type) const;
    /// Those of them that start at about its speed, the most similar in context first.
    std::vector<Candidate> similar_to(const Situation& situation) const;
    /// Fills in `motion` and `fit`.
    void try_on(std::span<Candidate> candidates, const Situation& situation) const;

    /// Up to four that are feasible, and differ from each other and from what the actor would do anyway.
    std::vector<Candidate> alternatives(const Situation& situation) const;
    Offers offers(const Situation& situation, std::uint64_t seed) const;

private:
    Observations view_of(const Situation& situation) const;
    std::vector<Offer> library(const Situation& situation) const;
    Offer sampled(const Situation& situation, std::uint64_t seed) const;

    Appraiser appraiser_;
    BehaviourVae vae_;
    std::vector<BankEntry> bank_;
};

}  // namespace nearmiss::traffic
