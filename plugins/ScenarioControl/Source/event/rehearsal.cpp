#include "plugins/ScenarioControl/Source/event/rehearsal.h"

#include "runtime/metrics/request/request_checks.h"

namespace nearmiss::scene {

int misses_in_rehearsal(const Staged& event, Request request, const RoadNetwork& road,
                        const Conditions& conditions, double seconds) {
    request.parts = event.parts;
    // That depends on how the ego reacts.
    request.scene.values.erase(Key::outcome);
    Rollout rollout{last_frame_of_event(seconds) + 1};
    for (const Actor& actor : event.actors) {
        const Track exact = exact_track_of(event.story, actor);
        Track& track = rollout.tracks.emplace_back(actor.id);
        for (int frame = 0; frame < rollout.frame_count; ++frame)
            track.states.push_back(exact.continued_to(frame));
    }
    return event.failures + static_cast<int>(std::ranges::count(checks_of(request,
                                                                          {.road = road,
                                                                           .signals = event.signals,
                                                                           .actors = event.actors,
                                                                           .story = event.story,
                                                                           .conditions = conditions},
                                                                          rollout),
                                                                false, &Check::met));
}

}  // namespace nearmiss::scene
