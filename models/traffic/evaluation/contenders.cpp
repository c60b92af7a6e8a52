#include "models/traffic/evaluation/contenders.h"

#include "models/traffic/sentence/manoeuvres.h"
#include "runtime/scenario/behaviour.h"

namespace nearmiss::traffic {

std::vector<Contender> unlearned_drivers() {
    // No token changes speed or heading.
    const Policy coasting{
        [](const Observations& observations) { return std::vector<Prediction>(observations.rows()); }};
    return {{"constant velocity", coasting, {.guarded = false}},
            {"rules", {}, {.guarded = false, .baseline = true}}};
}

Contender given_sketches(std::string name, Policy policy, int stride) {
    return {std::move(name), std::move(policy), {}, [stride](const Trial& trial, int index) {
                Sketch sketch;
                for (int frame = 0; frame <= behaviour_frames; frame += stride) {
                    sketch.points.push_back(trial.excerpt.log.tracks[index].at(frame)->position);
                    sketch.times.push_back(time_of(frame));
                }
                return sketch;
            }};
}

Contender given_behaviours(std::string name, Policy policy) {
    return {std::move(name), std::move(policy), {}, [](const Trial& trial, int index) {
                return behaviour_of(trial.excerpt.log.tracks[index], 0);
            }};
}

Contender given_sentences(std::string name, Policy policy, const Wording& wording) {
    return {std::move(name), std::move(policy), {}, [&wording](const Trial& trial, int index) {
                Random random = Random(trial.seed).keyed(index);
                return Sentence{
                    wording.sentence_for(intent_shown(*trial.recording->map, trial.excerpt.actors[index],
                                                      trial.excerpt.log.tracks[index], 0),
                                         random)};
            }};
}

}  // namespace nearmiss::traffic
