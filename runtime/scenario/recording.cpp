#include "runtime/scenario/recording.h"

#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/adding.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss {

const Rollout* recording_of(const Scenario& scenario) {
    const auto found = std::ranges::find(scenario.rollouts, true, &Rollout::recorded);
    return found == scenario.rollouts.end() ? nullptr : &*found;
}

void direct_as_recorded(Story& story, std::span<const Actor> actors, const Rollout& recording) {
    const auto directed = directed_actors(story);
    std::vector<Event> events;
    for (const Actor& actor : actors) {
        const Track* track = recording.find_track(actor.id);
        if (track && !directed.contains(actor.id) && track->first_frame == actor.first_frame)
            events.push_back(direction_event(actor.id, manoeuvre_of(track->states)));
    }
    add_with_free_names(story, std::move(events));
}

}  // namespace nearmiss
