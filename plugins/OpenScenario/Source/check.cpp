#include "plugins/OpenScenario/Source/check.h"

#include "plugins/OpenScenario/Source/story/annotations.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/export_names.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::openscenario {
namespace {

constexpr double replay_tolerance = 0.01;
/// A test's ego keeps to the middle of its lanes, which the rollout's need not.
constexpr double conflict_tolerance = 2.5;
/// An actor that comes nearer to the ego than this, in metres, is in conflict with it.
constexpr double conflict_clearance = 1;

struct Approach {
    int frame = 0;
    double clearance = HUGE_VAL;  ///< For tracks that share no frame, it stays so.
};

Approach nearest_approach(const Scenario& scenario, const std::string& id, const Track* ego,
                          const Track* other) {
    Approach nearest;
    if (!ego || !other) return nearest;
    const Size ego_size = scenario.actor(ego_id).size, size = scenario.actor(id).size;
    for (int frame = std::max(ego->first_frame, other->first_frame);
         frame < std::min(ego->end_frame(), other->end_frame()); ++frame) {
        const double apart = clearance(box_of(ego_size, *ego->at(frame)), box_of(size, *other->at(frame)));
        if (apart < nearest.clearance) nearest = {frame, apart};
    }
    return nearest;
}

/// What the file says that it leaves out, and the events of the test that no longer happen.
std::vector<ExportFault> faults_in_story(const Scenario& scenario, const Rollout& rollout,
                                         const Scenario& played, const Rollout& replay) {
    const Vec2 start = scenario.actor(ego_id).start.position;
    std::vector<ExportFault> faults;
    for (const auto& [name, bytes] : played.story.source.files) {
        if (name != played.story.source.file) continue;
        for (std::string& loss : losses_in(bytes)) faults.push_back({std::move(loss), start});
    }
    std::set<std::string> missed;
    for (const EventRecord& record : replay.events) {
        if (record.starts.empty()) missed.insert(record.name);
    }
    for (const Event& event : scenario.story.events) {
        if (event.is_optional) missed.erase(element_name(event.name));
    }
    for (const EventRecord& record : rollout.events) {
        if (record.starts.empty() || !missed.contains(element_name(record.name))) continue;
        const Track* ego = rollout.find_track(ego_id);
        faults.push_back({fmt::format(phrase("{} never begins with an ego that keeps its lane and its speed"),
                                      record.name),
                          ego ? ego->continued_to(record.starts.front()).position : start,
                          record.starts.front()});
    }
    return faults;
}

}  // namespace

std::optional<ExportFault> first_departure(const Track& track, const Track* played, double tolerance) {
    for (int frame = track.first_frame; frame < track.end_frame(); ++frame) {
        const ActorState* state = played ? played->at(frame) : nullptr;
        if (state && distance(state->position, track.at(frame)->position) <= tolerance) continue;
        return ExportFault{fmt::format(phrase("{} is not where the rollout has it at {:.1f} s"), track.actor,
                                       time_of(frame)),
                           track.at(frame)->position, frame};
    }
    return std::nullopt;
}

std::vector<ExportFault> faults_in_playing(const Scenario& scenario, const Scenario& played,
                                           Purpose purpose) {
    const Rollout rollout = current_rollout(scenario), replay = current_rollout(played);
    const auto names = export_names(scenario.actors);
    const auto replay_of = [&](const std::string& id) {
        const Track* track = replay.find_track(names.at(id));
        // An "Ego" comes back as "ego".
        return track || rollout.find_track(ego_id) ? track : replay.find_track(ego_id);
    };
    std::vector<ExportFault> faults;
    if (const Pose offset = played.road.geo_reference.origin; offset != Pose())
        faults.push_back({phrase("the road's header has an offset, which players add to every position"),
                          offset.position});
    if (purpose == Purpose::replay) {
        for (const Track& track : rollout.tracks) {
            if (const auto fault = first_departure(track, replay_of(track.actor), replay_tolerance))
                faults.push_back(*fault);
        }
        return faults;
    }
    std::ranges::move(faults_in_story(scenario, rollout, played, replay), std::back_inserter(faults));
    for (const std::string& id : directed_actors(scenario.story)) {
        const Approach conflict =
            nearest_approach(scenario, id, rollout.find_track(ego_id), rollout.find_track(id));
        if (id == ego_id || conflict.clearance > conflict_clearance ||
            nearest_approach(scenario, id, replay.find_track(ego_id), replay_of(id)).clearance <=
                conflict.clearance + conflict_tolerance)
            continue;
        faults.push_back(
            {fmt::format(phrase("an ego that keeps its lane and its speed does not meet {}"), id),
             rollout.find_track(id)->at(conflict.frame)->position, conflict.frame});
    }
    return faults;
}

}  // namespace nearmiss::openscenario
