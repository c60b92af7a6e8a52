#include "runtime/metrics/hazards/hazards.h"

#include <algorithm>
#include <set>

#include "runtime/metrics/criticality.h"
#include "runtime/metrics/hazards/actor_pair.h"
#include "runtime/scenario/recording.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/trailers.h"

namespace nearmiss {
namespace {

/// Those to whom the recorded ego had a short time to collision.
std::set<std::string> conflicts_in_recording(const Scenario& scenario, const Rollout& rollout) {
    std::set<std::string> ids;
    const Rollout* log = recording_of(scenario);
    if (!log) return ids;
    Rollout present{log->frame_count};
    std::ranges::copy_if(log->tracks, std::back_inserter(present.tracks), [&](const Track& track) {
        return std::ranges::count(scenario.actors, track.actor, &Actor::id) > 0 &&
               (track.actor == ego_id || replayed_track(scenario, rollout, track.actor));
    });
    const Criticality criticality(scenario, present, ego_id);
    for (const Reading& ttc : criticality.readings(Metric::ttc)) {
        if (ttc.value <= reach_seconds) ids.insert(ttc.other);
    }
    return ids;
}

}  // namespace

const Track* replayed_track(const Scenario& scenario, const Rollout& rollout, std::string_view id) {
    constexpr double same_metres = 0.5;
    const Rollout* log = recording_of(scenario);
    const Track* logged = log ? log->find_track(id) : nullptr;
    const Track* driven = rollout.find_track(id);
    if (!logged || !driven) return nullptr;
    const int last = std::min(logged->end_frame(), driven->end_frame()) - 1;
    const ActorState *then = logged->at(last), *now = driven->at(last);
    return then && now && distance(then->position, now->position) < same_metres ? logged : nullptr;
}

std::vector<std::vector<const Actor*>> hazards_of(const Scenario& scenario, const Rollout& rollout) {
    if (rollout.recorded) return {};
    const std::set<std::string> recorded = conflicts_in_recording(scenario, rollout);
    auto in_story = directed_actors(scenario.story);
    for (const Event& event : scenario.story.initial) {
        if (std::ranges::count(event.actions, "appear", &Clause::kind) > 0)
            in_story.insert(event.actors.begin(), event.actors.end());
    }
    const Request request = scenario.request.value_or(Request());
    std::vector<std::vector<const Actor*>> hazards(request.others().size());
    for (const Actor& actor : scenario.actors) {
        if (is_or_trails(scenario.actors, actor, ego_id)) continue;
        const auto part = std::ranges::find_if(request.others(), [&](const Part& each) {
            return std::ranges::count(each.actors, actor.id) > 0;
        });
        if (part != request.others().end())
            hazards[part - request.others().begin()].push_back(&actor);
        else if (in_story.contains(actor.id) || recorded.contains(actor.id) ||
                 (actor.type == ActorType::object && !request.has_event()))
            hazards.push_back({&actor});
    }
    return hazards;
}

}  // namespace nearmiss
