#include "runtime/scenario/keeping.h"

#include "runtime/scenario/story/editing.h"

namespace nearmiss {

void keep_notes_and_recordings(const Scenario& before, const std::set<std::string>& same, Scenario& after) {
    after.notes = before.notes;
    for (Note& note : after.notes) {
        if (!same.contains(note.actor)) note.actor.clear();
    }
    for (const Rollout& rollout : before.rollouts) {
        if (!rollout.recorded) continue;
        Rollout recording{rollout.frame_count, true, {}, rollout.account};
        for (const Actor& actor : after.actors) {
            if (const Track* track = same.contains(actor.id) ? rollout.find_track(actor.id) : nullptr)
                recording.tracks.push_back(*track);
        }
        if (!recording.tracks.empty()) after.rollouts.push_back(std::move(recording));
    }
}

void remove_actors(Scenario& scenario, const std::set<std::string>& ids) {
    std::erase_if(scenario.actors, [&](const Actor& actor) { return ids.contains(actor.id); });
    for (Actor& actor : scenario.actors) {
        if (ids.contains(actor.towed_by)) actor.towed_by.clear();
    }
    story::remove_actors(scenario.story, ids);
    for (Rollout& rollout : scenario.rollouts) {
        std::erase_if(rollout.tracks, [&](const Track& track) { return ids.contains(track.actor); });
        std::erase_if(rollout.impacts, [&](const Impact& impact) {
            return ids.contains(impact.actor) || (!impact.is_with_scenery && ids.contains(impact.other));
        });
    }
    for (Note& note : scenario.notes) {
        if (ids.contains(note.actor)) note.actor.clear();
    }
}

}  // namespace nearmiss
