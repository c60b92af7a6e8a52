#include "plugins/Search/Source/search/judging.h"

#include "runtime/lanes/road_map.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/request/request_checks.h"
#include "runtime/metrics/result.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/sim/play_alone.h"

namespace nearmiss::search {
namespace {

bool exceeds_grip(const Track& track, int until, RoadState surface) {
    // A frame's accelerations are rough, so on a slippery road they may pass the limit a little.
    const double grip = std::min(9.7, traction_for(grip_of(surface)) + 0.5);
    for (int frame = track.first_frame + 1; frame + 1 < std::min(track.end_frame(), until); ++frame) {
        const Vec2 change =
            track.at(frame + 1)->position + track.at(frame - 1)->position - 2 * track.at(frame)->position;
        if (std::max(norm(change) / frame_seconds,
                     std::abs(track.at(frame + 1)->speed - track.at(frame)->speed)) > grip * frame_seconds)
            return true;
    }
    return false;
}

/// Events that have to happen and did not go as asked. One of the calm rollout counts only if it went
/// well `before`.
std::ptrdiff_t broken_events(const Story& story, const Rollout& rollout,
                             std::span<const EventRecord> before) {
    const auto went_well = [](const EventRecord& record) {
        return !record.starts.empty() && record.problem.empty();
    };
    std::ptrdiff_t count = 0;
    for (std::size_t index = 0; index < rollout.events.size(); ++index) {
        count += !story.events[index].is_optional && !went_well(rollout.events[index]) &&
                 (index >= before.size() || went_well(before[index]));
    }
    return count;
}

}  // namespace

int flaws_in(const Scenario& calm, const Story& story, const Rollout& rollout, const Outcome& outcome) {
    const int until = outcome.is_contact() ? outcome.frame : rollout.frame_count;
    const auto map = road_map_of(calm.road);
    std::vector<Finding> accidents = accidents_of(*map, calm.actors, rollout);
    std::erase_if(accidents, [&](const Finding& finding) { return finding.frame >= until; });
    const std::vector<Finding> in_calm =
        accidents.empty() ? std::vector<Finding>() : accidents_of(*map, calm.actors, calm.rollouts.back());
    for (const Finding& old : in_calm) {
        // The ego's own are what a near miss must not have.
        if (old.actor != ego_id && old.other != ego_id)
            std::erase_if(accidents,
                          [&](const Finding& finding) { return describe(finding) == describe(old); });
    }
    return static_cast<int>(std::ssize(accidents) +
                            broken_events(story, rollout, calm.rollouts.back().events) +
                            std::ranges::count_if(rollout.tracks, [&](const Track& track) {
                                const Track* before = calm.rollouts.back().find_track(track.actor);
                                return exceeds_grip(track, until, calm.conditions.surface) &&
                                       !(before && exceeds_grip(*before, until, calm.conditions.surface));
                            }));
}

Objections objections_to(const Scenario& calm, const Story& story, Rollout rollout) {
    Scenario scenario = calm;
    scenario.story = story;
    // The user's criteria may lack it.
    scenario.story.criteria.push_back({"no_contact"});
    rollout.account.checks =
        scenario.request ? checks_of(*scenario.request, scenario, rollout) : std::vector<Check>();
    const TestResult result = result_of(scenario, rollout);
    return {result.not_tested.size(), result.criteria.back().status == TestStatus::fail};
}

bool is_avoidable(PluginHost& host, const Scenario& scenario, const Rollout& rollout,
                  const std::string& other, int frame, const SimulateOptions& options) {
    Scenario later{scenario.road, scenario.signals};
    later.conditions = scenario.conditions;
    later.account.source = scenario.account.source;
    later.rollouts = {{.signals = rollout.signals}};
    keep_switched_lights(later);
    for (SignalProgram& program : later.signals) program.delay(-frame);
    for (const Track& whole : rollout.tracks) {
        const Track track = whole.between(frame, rollout.frame_count);
        if (track.states.empty()) continue;
        Actor& actor = later.actors.emplace_back(scenario.actor(track.actor));
        actor.first_frame = track.first_frame - frame;
        actor.start = track.states.front();
        later.story.events.push_back(direction_event(actor.id, manoeuvre_of(track.states)));
    }
    // A planner cannot take over from an ego that reverses.
    later.actor(ego_id).start.speed = std::max(later.actor(ego_id).start.speed, 0.0);
    Trial trial{later.actors, options.seed};
    roll_out(host, later, {&trial, 1},
             {.seconds = time_of(rollout.frame_count - 1 - frame),
              .backbone = options.backbone,
              .device = options.device,
              .planner = "careful",
              .has_fixed_length = true});
    return !outcome_of(later, trial.rollout, other).is_contact();
}

}  // namespace nearmiss::search
