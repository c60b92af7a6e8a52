#include "models/traffic/evaluation/scores.h"
#include "models/traffic/evaluation/tables.h"
#include "models/traffic/sentence/manoeuvres.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::traffic {
namespace {

struct Tally {
    Mean control_error, collided, off_road, succeeded, pdm, coverage;
};

void add_candidates(const Trial& trial, const Situation& situation, int index,
                    std::span<const Candidate> candidates, const Policy& policy, Tally& tally) {
    std::vector<Track> tracks;
    for (const Candidate& candidate : candidates) {
        const std::vector<Actor>& actors = trial.excerpt.actors;
        const Story story{.events = {direction_event(actors[index].id, Behaviour{{}, candidate.motion})}};
        const Rollout rollout = outcome_of(trial, actors, policy, {}, story).rollout;
        const Track& track = tracks.emplace_back(rollout.tracks[index]);
        const Track wanted = track_along(candidate.motion, situation);
        const Accidents accidents = accidents_in(trial, rollout, behaviour_frames);
        const Manoeuvres seen = manoeuvres_of(situation.map, {}, situation.actor, track, 0, behaviour_frames);
        tally.control_error.add(displacement(track, wanted));
        tally.collided.add(accidents.collided.contains(track.actor));
        tally.off_road.add(accidents.off_road.contains(track.actor));
        tally.succeeded.add(seen.summary() == candidate.entry->step);
        tally.pdm.add(pdm_score(trial, rollout, index, distance_driven(wanted)));
    }
    tally.coverage.add(coverage_of(tracks));
}

}  // namespace

Json transfer_table(const std::vector<Trial>& trials, const Policy& policy, const Retrieval& retrieval,
                    int count, const Progress& progress) {
    constexpr std::array names{"random", "matched by context alone", "matched, feasible and distinct"};
    std::array<Tally, names.size()> tallies;
    int vehicles = 0;
    for (const Trial& trial : trials) {
        progress.report("Transfer", static_cast<double>(vehicles) / count);
        const std::vector<int> scored = scored_in(trial);
        if (scored.empty() || vehicles == count) continue;
        ++vehicles;
        Random random(trial.seed);
        const int index = random.pick(scored);
        const Rollout otherwise = outcome_of(trial, trial.excerpt.actors, policy, {}).rollout;
        const Situation situation{*trial.recording->map, trial.excerpt.actors, trial.excerpt.signals,
                                  otherwise, trial.excerpt.actors[index]};
        std::array choices{retrieval.of_kind(situation.actor.type), retrieval.similar_to(situation),
                           retrieval.alternatives(situation)};
        random.shuffle(choices[0]);
        // Each way gets as many as were offered, so that all are measured in the same situations.
        for (std::size_t way = 0; way < names.size() && !choices.back().empty(); ++way) {
            choices[way].resize(choices.back().size());
            retrieval.try_on(choices[way], situation);
            add_candidates(trial, situation, index, choices[way], policy, tallies[way]);
        }
    }
    Json table = Json::array();
    for (std::size_t way = 0; way < names.size(); ++way) {
        const Tally& tally = tallies[way];
        table.push_back({{"choice", names[way]},
                         {"vehicles", vehicles},
                         {"with_an_offer", tally.coverage.count},
                         {"transfers", tally.pdm.count},
                         {"control_ade_m", tally.control_error.value()},
                         {"collide_%", tally.collided.percent()},
                         {"off_road_%", tally.off_road.percent()},
                         {"same_manoeuvre_%", tally.succeeded.percent()},
                         {"pdm", tally.pdm.value()},
                         {"coverage_m2", tally.coverage.value()}});
    }
    return table;
}

}  // namespace nearmiss::traffic
