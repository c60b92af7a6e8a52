#include <map>

#include "models/traffic/learning/demonstrations.h"
#include "models/traffic/learning/log_labels.h"
#include "models/traffic/sentence/manoeuvres.h"
#include "models/traffic/sentence/sentence_state.h"

namespace nearmiss::traffic {
namespace {

/// An actor that the pupil drives. The others replay their log.
struct Understudy {
    Body body;
    std::optional<SentenceState> sentence;
};

/// By actor.
using Understudies = std::map<int, Understudy>;

Understudies cast_at(const Recording& recording, std::span<const LoggedDrive> drives, int frame,
                     Telling telling) {
    Understudies cast;
    for (int actor = 0; actor < std::ssize(drives); ++actor) {
        const Actor& who = recording.episode.actors[actor];
        const Track& track = recording.episode.tracks[actor];
        if (!teaches(recording, actor, frame) || drives[actor].route_at(frame, *track.at(frame)).legs.empty())
            continue;
        if (telling == Telling::intents && !track.at(frame + 2 * step_frames)) continue;
        Understudy& understudy = cast[actor] = {drives[actor].body_at(frame)};
        if (telling == Telling::intents)
            understudy.sentence.emplace(intent_shown(*recording.map, who, track, frame), 0.5,
                                        *track.at(frame), frame);
    }
    return cast;
}

/// The labels say how to regain the log's speed, but not its place, so whoever has strayed is handed back to
/// it.
void dismiss_strays(Understudies& cast, const Recording& recording, int frame) {
    constexpr double farthest = 3;
    std::erase_if(cast, [&](const auto& entry) {
        const auto& [actor, understudy] = entry;
        return !teaches(recording, actor, frame) ||
               distance(understudy.body.state.position, recording.episode.tracks[actor].at(frame)->position) >
                   farthest;
    });
}

void tell(SentenceState& sentence, const Agent& agent, const Encounter* leader, int frame,
          Observations& observations) {
    if (!sentence.next.empty() && frame - sentence.step_frame >= step_frames)
        sentence.begin_next(agent.state(), frame);
    const Row features = features_of(sentence, agent, leader, frame);
    observations.direct(Modality::sentence, features);
    sentence.has_changed_lane |=
        is_lane_change(sentence.step.way) && observations.labels.back().lane_change != LaneChange::none;
}

}  // namespace

void Demonstrations::rehearse(const Pupil& pupil, Telling telling, Random& random) const {
    const auto [index, first_frame] = any_instant(random);
    const Recording& recording = library_.recordings[index];
    const Episode& episode = recording.episode;
    const std::vector<LoggedDrive>& drives = drives_[index];
    const std::vector<Lamp> lamps = lamps_of(episode.signals);
    const Random signs(random.next());
    Understudies cast = cast_at(recording, drives, first_frame, telling);
    for (int frame = first_frame; frame < first_frame + 2 * step_frames; frame += token_frames) {
        dismiss_strays(cast, recording, frame);
        if (cast.empty()) return;
        std::vector<Agent> agents;
        std::vector<Agent> subjects;
        std::vector<int> selves;
        for (int actor = 0; actor < std::ssize(drives); ++actor) {
            if (!episode.tracks[actor].at(frame)) continue;
            if (cast.contains(actor)) selves.push_back(static_cast<int>(agents.size()));
            const Body body = cast.contains(actor) ? cast[actor].body : drives[actor].body_at(frame);
            agents.push_back(drives[actor].agent_at(frame, lamps, body));
        }
        hide_signs(agents, signs);
        for (const int self : selves) subjects.push_back(agents[self]);
        const auto encounters = encounters_of(subjects, selves, agents);

        Observations seen;
        for (auto& [actor, understudy] : cast) {
            const int row = seen.rows();
            seen.add(*recording.map, subjects[row], encounters[row], agents);
            seen.labels.push_back(label_from_log(subjects[row], drives[actor], frame));
            if (understudy.sentence)
                tell(*understudy.sentence, subjects[row], leader_among(encounters[row]), frame, seen);
        }
        const std::vector<Token> tokens = pupil(seen);
        for (int row = 0; auto& [actor, understudy] : cast) {
            const Limits limits = limits_of(episode.actors[actor].type);
            understudy.body = after_token(
                understudy.body, action_of(tokens[row++], understudy.body.state.speed, limits), limits);
        }
    }
}

}  // namespace nearmiss::traffic
