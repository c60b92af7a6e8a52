#include "editor/document/snapshot.h"

#include <map>

#include "runtime/app/road_edit/edit_road.h"
#include "runtime/app/simulate.h"
#include "runtime/scenario/reviewing.h"
#include "runtime/sight/visibility.h"
#include "runtime/story/starts.h"

namespace nearmiss::editor {
namespace {

std::shared_ptr<const RoadPicture> picture_of(const RoadNetwork& road, const Snapshot* previous) {
    if (previous && previous->scenario.road == road) return previous->road;
    if (previous && previous->scenario.road.roads == road.roads &&
        previous->scenario.road.junctions == road.junctions)
        return std::make_shared<RoadPicture>(previous->road->with_scenery(road.scenery));
    return std::make_shared<RoadPicture>(road);
}

using ActorsById = std::map<std::string_view, const Actor*>;

ActorsById actors_by_id(const Scenario& scenario) {
    ActorsById actors;
    for (const Actor& actor : scenario.actors) actors[actor.id] = &actor;
    return actors;
}

/// The old motion, except that an actor that was moved or added stands at its new start.
Rollout interim_rollout(const Scenario& edited, const Snapshot& previous) {
    const ActorsById before = actors_by_id(previous.scenario);
    Rollout rollout = previous.rollout;
    rollout.tracks.clear();
    rollout.verdict.reset();
    rollout.sign_off.reset();
    for (const Actor& actor : edited.actors) {
        const Track* track = previous.rollout.find_track(actor.id);
        if (track && before.at(actor.id)->start == actor.start) {
            rollout.tracks.push_back(*track);
        } else {
            rollout.tracks.push_back({actor.id, {}, actor.first_frame, {actor.start}});
        }
    }
    return rollout;
}

void void_verdicts(Scenario& scenario) {
    for (Rollout& rollout : scenario.rollouts) {
        rollout.verdict.reset();
        rollout.sign_off.reset();
    }
}

void note_edit(Scenario& edited, const Scenario& previous) {
    const std::string note = edited_since_checks;
    const auto placed_alike = [](const Actor& a, const Actor& b) {
        return a.type == b.type && a.start == b.start;
    };
    if (edited.account.checks.empty() ||
        (std::ranges::equal(edited.actors, previous.actors, placed_alike) && edited.road == previous.road))
        return;
    if (std::ranges::count(edited.account.assumed, note) == 0) edited.account.assumed.push_back(note);
}

/// `snapshot` has its rollout, and does not have its scenario yet.
void derive_sight(Snapshot& snapshot, const Scenario& scenario) {
    snapshot.surroundings = surroundings_of(scenario);
    if (!snapshot.outdated && snapshot.rollout.find_track(ego_id))
        snapshot.seen_by_ego = std::make_shared<const Visibility>(scenario, snapshot.rollout, ego_id);
}

}  // namespace

SnapshotPtr snapshot_of(Scenario scenario, const Snapshot* previous) {
    auto snapshot = std::make_shared<Snapshot>();
    snapshot->rollout = current_rollout(scenario);
    snapshot->outdated = snapshot->rollout.frame_count == 1 && snapshot->rollout.least_seconds > 0;
    if (snapshot->outdated) {
        scenario.rollouts.pop_back();
    } else {
        snapshot->findings = findings_of(scenario, snapshot->rollout);
        snapshot->result = result_of(scenario, snapshot->rollout);
    }
    snapshot->road = picture_of(scenario.road, previous);
    derive_sight(*snapshot, scenario);
    snapshot->scenario = std::move(scenario);
    return snapshot;
}

SnapshotPtr snapshot_after_edit(Scenario edited, const Snapshot& previous) {
    const ActorsById remaining = actors_by_id(edited);
    std::erase_if(edited.rollouts, [](const Rollout& rollout) { return !rollout.recorded; });
    for (Rollout& recording : edited.rollouts) {
        std::erase_if(recording.tracks, [&](const Track& track) { return !remaining.contains(track.actor); });
    }
    void_verdicts(edited);
    validate(edited);
    story::adopt_edited_starts(edited);
    note_edit(edited, previous.scenario);

    auto snapshot = std::make_shared<Snapshot>();
    snapshot->outdated = !edited.actors.empty();
    if (snapshot->outdated) snapshot->rollout = interim_rollout(edited, previous);
    snapshot->road = picture_of(edited.road, &previous);
    // On the interface thread, another road would take too long. Its own comes with the rollout.
    snapshot->surroundings = previous.surroundings;
    snapshot->scenario = std::move(edited);
    return snapshot;
}

SnapshotPtr snapshot_with_same_motion(Scenario edited, const Snapshot& previous) {
    const bool is_judged_anew = edited.conditions != previous.scenario.conditions ||
                                edited.story.criteria != previous.scenario.story.criteria ||
                                edited.account != previous.scenario.account;
    if (state_of(review_of(edited)) != ReviewState::open &&
        judged_part_of(edited) != judged_part_of(previous.scenario))
        void_verdicts(edited);
    validate(edited);
    auto snapshot = std::make_shared<Snapshot>(previous);
    if (!previous.outdated && !edited.rollouts.empty()) {
        snapshot->rollout.verdict = edited.rollouts.back().verdict;
        snapshot->rollout.sign_off = edited.rollouts.back().sign_off;
    }
    if (!previous.outdated && edited.conditions.surface != previous.scenario.conditions.surface)
        snapshot->findings = findings_of(edited, snapshot->rollout);
    if (!previous.outdated && is_judged_anew) snapshot->result = result_of(edited, snapshot->rollout);
    if (edited.conditions != previous.scenario.conditions) derive_sight(*snapshot, edited);
    snapshot->scenario = std::move(edited);
    return snapshot;
}

Scenario scenario_to_save(const Snapshot& snapshot, const SimulateOptions& options) {
    Scenario scenario = snapshot.scenario;
    if (!snapshot.outdated) return scenario;
    Rollout first_frame = current_rollout({.actors = scenario.actors});
    first_frame.least_seconds = std::max(options.seconds, frame_seconds);
    first_frame.account.seed = options.seed;
    first_frame.backbone = options.backbone;
    if (!options.planner.empty()) first_frame.account.models[planner_key] = options.planner;
    scenario.rollouts.push_back(std::move(first_frame));
    return scenario;
}

}  // namespace nearmiss::editor
