#include "models/traffic/evaluation/realism.h"
#include "models/traffic/evaluation/scores.h"
#include "models/traffic/evaluation/tables.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::traffic {
namespace {

constexpr std::size_t best_of = 6;

struct Tally {
    Mean realism, least_displacement, displacement, collided, off_road, pdm, coverage, metres, logged_metres;
};

void add_trial(const Trial& trial, const Contender& contender, int count, Tally& tally) {
    const std::vector<int> scored = scored_in(trial);
    if (scored.empty()) return;
    Story story;
    for (const int index : scored) {
        if (contender.direction_for)
            direct(story, trial.excerpt.actors[index].id, contender.direction_for(trial, index));
    }
    const std::vector<Rollout> rollouts = rollouts_of(trial, story, contender, count, behaviour_frames);
    tally.realism.add(realism_of(trial, rollouts, scored));
    const auto first = std::span(rollouts).first(std::min(best_of, rollouts.size()));
    std::vector<Accidents> accidents;
    for (const Rollout& rollout : first) accidents.push_back(accidents_in(trial, rollout, behaviour_frames));
    for (const int index : scored) {
        const Track& logged = trial.excerpt.log.tracks[index];
        std::vector<Track> tracks;
        std::vector<double> displacements;
        for (std::size_t i = 0; i < first.size(); ++i) {
            const Track& track = tracks.emplace_back(first[i].tracks[index]);
            tally.displacement.add(displacements.emplace_back(displacement(track, logged)));
            tally.metres.add(distance_driven(track));
            tally.collided.add(accidents[i].collided.contains(track.actor));
            tally.off_road.add(accidents[i].off_road.contains(track.actor));
        }
        tally.least_displacement.add(std::ranges::min(displacements));
        tally.logged_metres.add(distance_driven(logged));
        tally.pdm.add(pdm_score(trial, first.front(), index, distance_driven(logged)));
        tally.coverage.add(coverage_of(tracks));
    }
}

}  // namespace

Json realism_table(const std::vector<Trial>& trials, std::span<const Contender> contenders, int rollouts,
                   const Progress& progress) {
    Json table = Json::array();
    for (const std::string& set : sets_of(trials)) {
        for (const Contender& contender : contenders) {
            Tally tally;
            for (std::size_t i = 0; i < trials.size(); ++i) {
                progress.report(contender.name, static_cast<double>(i) / static_cast<double>(trials.size()));
                if (trials[i].set() == set) add_trial(trials[i], contender, rollouts, tally);
            }
            if (tally.realism.count == 0) continue;
            table.push_back({{"traffic", set},
                             {"driver", contender.name},
                             {"scenes", tally.realism.count},
                             {"vehicles", tally.pdm.count},
                             {"realism_%", tally.realism.percent()},
                             {"minade6_m", tally.least_displacement.value()},
                             {"ade_m", tally.displacement.value()},
                             {"speed_of_log_%", tally.metres.value(100 / tally.logged_metres.mean())},
                             {"collide_%", tally.collided.percent()},
                             {"off_road_%", tally.off_road.percent()},
                             {"pdm", tally.pdm.value()},
                             {"coverage_m2", tally.coverage.value()}});
        }
    }
    return table;
}

}  // namespace nearmiss::traffic
