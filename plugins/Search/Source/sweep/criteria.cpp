#include "plugins/Search/Source/sweep/criteria.h"

#include "runtime/core/phrase.h"
#include "runtime/lanes/road_map.h"
#include "runtime/metrics/criticality.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/hazards/continuation.h"
#include "runtime/metrics/hazards/encounters.h"
#include "runtime/metrics/hazards/hazards.h"
#include "runtime/metrics/request/request_checks.h"
#include "runtime/metrics/route_progress.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/request/prompt_text.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::search {
namespace {

bool is_of_event(const Scenario& scenario, const Actor& actor) {
    return actor.id != ego_id &&
           (is_directed(scenario.story, actor.id) || (scenario.request && scenario.request->casts(actor.id)));
}

/// These numbers say how the event would end for an ego that did not react.
bool supposes_no_reaction(const Check& check) {
    return std::ranges::any_of(std::array{Key::impact, Key::pet, Key::clearance},
                               [&](Key key) { return check.subject.starts_with(slot_of(key).name); });
}

/// The outcome is left out: it is what the test is to find.
std::optional<Check> first_unmet_check(const Scenario& scenario) {
    const Rollout& rollout = scenario.rollouts.back();
    const std::string planner = options_of(rollout).planner;
    std::optional<std::vector<Check>> unreacting;
    for (const Check& check : rollout.account.checks) {
        if (check.met || check.subject == slot_of(Key::outcome).name) continue;
        if (planner.empty() || planner == "none" || !scenario.request || !supposes_no_reaction(check))
            return check;
        if (!unreacting)
            unreacting = checks_of(*scenario.request, scenario, without_reaction(scenario, rollout));
        const auto same = std::ranges::find(*unreacting, check.subject, &Check::subject);
        if (same == unreacting->end()) return check;
        if (!same->met) return *same;
    }
    return std::nullopt;
}

std::string text_of(const Check& check) {
    return fmt::format(phrase("{}: {}, not {}"), check.subject, check.measured, check.asked);
}

/// The time to the contact that the ego is heading for in the last frame.
std::optional<Reading> contact_after_end(const Scenario& scenario) {
    const Rollout& rollout = scenario.rollouts.back();
    Rollout end{rollout.frame_count};
    for (const Track& track : rollout.tracks)
        end.tracks.push_back(track.between(rollout.frame_count - 1, rollout.frame_count));
    const Criticality criticality(scenario, end, ego_id);
    const Reading* ttc = criticality.worst(Metric::ttc);
    return ttc ? std::optional(*ttc) : std::nullopt;
}

/// A planner may stop for a hazard and stay so, and it may have been told to stop.
std::optional<Standstill> unasked_standstill(const Scenario& scenario) {
    const Rollout& rollout = scenario.rollouts.back();
    const Part ego = scenario.request ? scenario.request->ego() : Part();
    if (options_of(rollout).planner.empty() || has_hazards(scenario, rollout) ||
        ego.does_any({Deed::stand, Deed::park, Deed::brake, Deed::brake_hard}))
        return std::nullopt;
    return needless_standstill(scenario, rollout);
}

/// A planner that takes another road, or stops on an open one, stays out of every test.
std::string why_not_driven(const Scenario& scenario) {
    const Rollout& rollout = scenario.rollouts.back();
    if (options_of(rollout).planner.empty()) return {};
    if (const auto frame = first_frame_off_route(scenario, rollout))
        return fmt::format(phrase("the ego is off its route at {:.1f} s"), time_of(*frame));
    if (const auto standstill = unasked_standstill(scenario); standstill && !standstill->may_be_waiting)
        return fmt::format(phrase("the ego stands from {:.1f} s with nothing in its way"),
                           time_of(standstill->first_frame));
    return {};
}

int first_directed_frame(const Story& story, const Actor& actor) {
    const std::vector<DirectionRef> directions = directions_of(story, actor.id);
    return std::max(actor.first_frame, directions.empty() ? 0 : directions.back().frame.value_or(0));
}

/// The frame in which an exact manoeuvre ends, or any other direction begins.
int last_directed_frame(const Story& story, const Actor& actor) {
    const std::vector<DirectionRef> directions = directions_of(story, actor.id);
    const Direction* last = directions.empty() ? nullptr : directions.back().direction;
    const auto* manoeuvre = std::get_if<Manoeuvre>(last);
    const auto* sketch = std::get_if<Sketch>(last);
    if (manoeuvre)
        return laid_out(*manoeuvre, actor.start, first_directed_frame(story, actor)).end_frame() - 1;
    return std::max(first_directed_frame(story, actor),
                    sketch && !sketch->times.empty() ? frame_nearest(sketch->times.back()) : 0);
}

/// So that a slow vehicle far ahead is still slow when the ego gets to it.
void prolong_manoeuvre(Scenario& scenario, const std::string& id, int last_frame) {
    Actor& actor = scenario.actor(id);
    const auto* manoeuvre = last_direction<Manoeuvre>(scenario.story, id);
    if (!manoeuvre || !is_vehicle(actor.type) ||
        first_directed_frame(scenario.story, actor) > actor.first_frame || !scenario.request ||
        !scenario.request->casts(id) || manoeuvre->states.back().speed <= 0)
        return;
    Track track = laid_out(*manoeuvre, actor.start, actor.first_frame);
    if (const ActorState* driven = scenario.rollouts.back().find_track(id)->at(track.end_frame() - 1))
        track.states.back().z = driven->z;
    direct(scenario.story, id,
           manoeuvre_of(
               continued_along_lanes(*road_map_of(scenario.road), std::move(track), last_frame).states));
}

/// Whether its exact manoeuvre lasts to the rollout's end, where it is ahead of the ego and goes the same
/// way.
bool leads_to_the_end(const Story& story, const Actor& actor, const Rollout& rollout) {
    const int last = rollout.frame_count - 1;
    const Track *ego = rollout.find_track(ego_id), *track = rollout.find_track(actor.id);
    if (!ego || !track || !ego->at(last) || !track->at(last) || last_directed_frame(story, actor) < last)
        return false;
    const Pose seen = inverse(ego->at(last)->pose()) * track->at(last)->pose();
    return seen.position.x > 0 && std::abs(wrap_angle(seen.heading)) < pi / 4;
}

}  // namespace

std::string violation_in(const Scenario& scenario) {
    const Rollout& rollout = scenario.rollouts.back();
    const Track* track = rollout.find_track(ego_id);
    if (!track) return {};
    const Part ego = scenario.request ? scenario.request->ego() : Part();
    for (const Finding& finding : findings_of(scenario, {rollout.frame_count, false, {*track}})) {
        const bool counts = finding.kind == FindingKind::off_road ||
                            (finding.kind == FindingKind::wrong_way &&
                             !ego.does_any({Deed::overtake, Deed::wrong_way, Deed::reverse})) ||
                            (finding.kind == FindingKind::red_light &&
                             !(ego.does(Deed::run_red) && options_of(rollout).planner.empty()));
        if (counts) return fmt::format(phrase("{} at {:.1f} s"), describe(finding), time_of(finding.frame));
    }
    return {};
}

std::string why_not_tested(const Scenario& scenario) {
    const Rollout& rollout = scenario.rollouts.back();
    if (!rollout.find_track(ego_id)) return phrase("the ego does not appear");
    for (const Part& part : scenario.request ? scenario.request->others() : std::span<const Part>()) {
        if (part.actors.empty())
            return fmt::format(phrase("the {} could not be placed"), name_of(part.kind()));
    }
    const auto unread = std::ranges::find_if(scenario.account.not_done, says_not_understood);
    if (unread != scenario.account.not_done.end()) return *unread;
    // On a map of the user's, the road is the user's choice.
    const auto unmet_in_scene = std::ranges::find(scenario.account.checks, false, &Check::met);
    if (scenario.account.source.empty() && unmet_in_scene != scenario.account.checks.end())
        return text_of(*unmet_in_scene);
    if (const auto check = first_unmet_check(scenario)) return text_of(*check);

    for (const Actor& actor : scenario.actors) {
        if (is_of_event(scenario, actor) &&
            first_directed_frame(scenario.story, actor) >= rollout.frame_count)
            return fmt::format(phrase("{} starts only after the end"), actor.id);
    }
    if (std::string reason = why_not_driven(scenario); !reason.empty()) return reason;
    for (const UntestedHazard& hazard : untested_hazards(scenario, rollout)) {
        if (!hazard.reason.empty()) return hazard.reason;
    }
    if (const auto contact = contact_after_end(scenario); contact && contact->value > 0)
        return fmt::format(phrase("at the end, the ego is {:.1f} s from a contact with {}"), contact->value,
                           contact->other);
    return {};
}

Scenario run_to_conclusion(PluginHost& host, Scenario scenario, SimulateOptions options,
                           const Progress& progress) {
    // Time to react to what is then in reach.
    constexpr double spare_seconds = 2;
    // Each round starts again from the first frame, so growing by a share keeps the cost linear.
    constexpr double least_growth = 0.25;
    const double longest = std::min(options.seconds + most_added_seconds, max_seconds);
    while (options.seconds < longest) {
        const Rollout& rollout = scenario.rollouts.back();
        const bool has_ego = rollout.find_track(ego_id) != nullptr;
        double missing = 0;
        const bool is_unmet = has_ego && first_unmet_check(scenario);
        for (const Actor& actor : scenario.actors) {
            if (actor.id != ego_id && !is_of_event(scenario, actor)) continue;
            const int needed = is_unmet ? last_directed_frame(scenario.story, actor)
                                        : first_directed_frame(scenario.story, actor);
            missing = std::max(missing, time_of(needed + 1 - rollout.frame_count));
        }
        std::vector<UntestedHazard> hazards;
        if (has_ego) {
            const Criticality criticality(scenario, rollout, ego_id);
            const Reading* nearest = criticality.worst(Metric::clearance);
            if ((nearest && nearest->value == 0) || !violation_in(scenario).empty()) break;
            if (const auto contact = contact_after_end(scenario)) missing = std::max(missing, contact->value);
            // Twice as long a wait shows whether it ever drives on.
            if (const auto standstill = unasked_standstill(scenario);
                standstill && standstill->may_be_waiting)
                missing = std::max(missing, time_of(rollout.frame_count - standstill->first_frame));
            hazards = untested_hazards(scenario, rollout);
        }
        for (const UntestedHazard& hazard : hazards)
            missing = std::max(missing, hazard.seconds_to_go.value_or(0));
        if (missing <= 0) break;

        options.seconds = std::min(
            longest,
            options.seconds + std::ceil(std::max(missing + spare_seconds, least_growth * options.seconds)));
        for (const UntestedHazard& hazard : hazards) {
            if (hazard.seconds_to_go) prolong_manoeuvre(scenario, hazard.actor, frame_nearest(longest));
        }
        // The traffic model would give a leader other speeds than were asked for.
        for (const Actor& actor : scenario.actors) {
            if (leads_to_the_end(scenario.story, actor, rollout))
                prolong_manoeuvre(scenario, actor.id, frame_nearest(longest));
        }
        scenario = simulate(host, std::move(scenario), options, progress);
    }
    return scenario;
}

}  // namespace nearmiss::search
