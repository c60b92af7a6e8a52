#include "models/traffic/evaluation/trial.h"

#include "runtime/metrics/findings.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/sim/stepper.h"

namespace nearmiss::traffic {
namespace {

void drop_overlapping(Excerpt& excerpt) {
    for (auto i = std::ssize(excerpt.actors) - 1; i > 0; --i) {
        const Box box = box_of(excerpt.actors[i].size, excerpt.actors[i].start);
        const auto touches = [&](const Actor& other) {
            return overlap(box, box_of(other.size, other.start));
        };
        if (std::none_of(excerpt.actors.begin(), excerpt.actors.begin() + i, touches)) continue;
        excerpt.actors.erase(excerpt.actors.begin() + i);
        excerpt.log.tracks.erase(excerpt.log.tracks.begin() + i);
    }
}

}  // namespace

std::vector<Trial> trials_of(const Library& library, int count, std::uint64_t seed) {
    constexpr int shortest_log = 5 * frames_per_second;
    std::vector<std::pair<const Recording*, int>> starts;
    for (const Recording& recording : library.recordings) {
        for (int frame = 0; frame + shortest_log < recording.episode.frame_count;
             frame += recording.recorded ? frames_per_second : trial_frames) {
            starts.emplace_back(&recording, frame);
        }
    }
    Random random(seed);
    random.shuffle(starts);
    std::array<int, 2> taken{};
    std::vector<Trial> trials;
    for (const auto& [recording, frame] : starts) {
        if (taken[recording->recorded] >= count) continue;
        Excerpt excerpt = excerpt_of(recording->episode, frame, trial_frames);
        if (excerpt.actors.empty()) continue;
        drop_overlapping(excerpt);
        trials.push_back({recording, std::move(excerpt), random.next()});
        ++taken[recording->recorded];
    }
    return trials;
}

std::set<std::string> sets_of(const std::vector<Trial>& trials) {
    std::set<std::string> sets;
    for (const Trial& trial : trials) sets.insert(trial.set());
    return sets;
}

std::vector<int> scored_in(const Trial& trial) {
    std::vector<int> scored;
    for (int i = 0; i < std::ssize(trial.excerpt.actors); ++i) {
        const Actor& actor = trial.excerpt.actors[i];
        const ActorState* end = trial.excerpt.log.tracks[i].at(behaviour_frames);
        if (is_motor_vehicle(actor.type) && end && distance(actor.start.position, end->position) >= 2)
            scored.push_back(i);
    }
    return scored;
}

std::vector<Rollout> rollouts_of(const Trial& trial, const Story& story, const Contender& contender,
                                 int count, int frames) {
    Batch batch{trial.recording->map};
    for (int run = 0; run < count; ++run)
        batch.add(trial.excerpt.actors, trial.excerpt.signals, trial.seed + run, story);
    const TrafficDriving driving(batch, contender.policy, contender.options);
    Stepper stepper(batch, driving);
    stepper.run_to(frames);
    return stepper.rollouts();
}

Accidents accidents_in(const Trial& trial, const Rollout& rollout, int last_frame) {
    Accidents accidents;
    for (const Finding& finding : accidents_of(*trial.recording->map, trial.excerpt.actors, rollout)) {
        if (finding.frame > last_frame) break;
        (finding.kind == FindingKind::contact ? accidents.collided : accidents.off_road)
            .insert({finding.actor, finding.other});
    }
    return accidents;
}

Outcome outcome_of(const Trial& trial, const std::vector<Actor>& actors, const Policy& policy,
                   const DrivingOptions& options, Story story) {
    Batch batch{trial.recording->map};
    batch.add(actors, trial.excerpt.signals, trial.seed, std::move(story));
    const TrafficDriving driving(batch, policy, options);
    Stepper stepper(batch, driving);
    stepper.run_to(trial_frames);
    Outcome outcome{std::move(stepper.rollouts().front())};
    for (const Mind& mind : TrafficDriving::minds_in(stepper.frame())) {
        outcome.tokens += mind.tokens;
        outcome.overruled += mind.overruled;
    }
    return outcome;
}

}  // namespace nearmiss::traffic
