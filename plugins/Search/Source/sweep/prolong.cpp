#include "plugins/Search/Source/sweep/prolong.h"

#include "runtime/lanes/road_map.h"
#include "runtime/metrics/hazards/continuation.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::search {

void prolong_manoeuvres(Scenario& scenario, int last_frame) {
    const Rollout& rollout = scenario.rollouts.back();
    const int end = rollout.frame_count - 1;
    const Track* ego = rollout.find_track(ego_id);
    if (!scenario.request || !ego || !ego->at(end)) return;
    for (Event& event : scenario.story.events) {
        if (event.actors.size() != 1 || event.actions.size() != 1 ||
            !scenario.request->casts(event.actors.front()))
            continue;
        const Actor& actor = scenario.actor(event.actors.front());
        auto* manoeuvre = std::get_if<Manoeuvre>(&event.actions.front().direction);
        const Track* driven = rollout.find_track(actor.id);
        if (!manoeuvre || !is_vehicle(actor.type) || fixed_frame_of(event) != 0 || !driven ||
            !driven->at(end) || (inverse(ego->at(end)->pose()) * driven->at(end)->pose()).position.x <= 0)
            continue;
        Track track = laid_out(*manoeuvre, actor.start, actor.first_frame);
        if (track.end_frame() <= end || track.states.back().speed <= 0) continue;
        track.states.back().z = driven->at(end)->z;
        *manoeuvre = manoeuvre_of(
            continued_along_lanes(*road_map_of(scenario.road), std::move(track), last_frame).states);
    }
}

}  // namespace nearmiss::search
