#include "models/traffic/direction_account.h"

#include <fmt/format.h>

#include "models/traffic/sentence/manoeuvres.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/sentence_notes.h"

namespace nearmiss::traffic {
namespace {

void explain_sketch(const Actor& actor, const DirectedSpan& span, Rollout& rollout) {
    const SketchPlan& plan = span.course->plan;
    Account& account = rollout.account;
    if (!plan.times().directs_at(plan.first_frame)) {
        account.not_done.push_back(fmt::format(
            "The sketch of {} was not followed: no part of it lies ahead of where and when the actor starts.",
            actor.id));
        return;
    }
    if (plan.reverses) {
        account.assumed.push_back(
            fmt::format("The sketch of {} leads backwards, so it is driven in reverse.", actor.id));
    }
    if (plan.assumed_speed) {
        account.assumed.push_back(fmt::format(
            "The sketch of {} has no times, so it is followed at {:.1f} m/s, and slower through curves.",
            actor.id, *plan.assumed_speed));
    }
    if (plan.assumed_speed && plan.times().directs_at(std::min(span.end_frame.value_or(rollout.frame_count),
                                                               rollout.frame_count - 1))) {
        account.not_done.push_back(
            fmt::format("{} does not reach the end of its sketch, which takes until {:.1f} s.", actor.id,
                        time_of(plan.first_frame + static_cast<int>(plan.stations.size()) - 1)));
    }
    if (!plan.beyond_limits.empty()) {
        account.not_done.push_back(
            fmt::format("The sketch of {} is not feasible: {}.", actor.id, plan.beyond_limits));
    }
}

/// What is seen is null for a step that the rollout did not get to.
void check_step(const std::string& subject, const Step& step, const Manoeuvres* way_seen,
                const Manoeuvres* pace_seen, Account& account) {
    const auto check = [&](auto part, const Manoeuvres* seen) {
        account.checks.push_back(
            {subject, describe(part),
             seen ? seen->evidence_for(part) : phrase("the step before it was not finished in time"),
             seen && seen->shows(part)});
    };
    if (step.way != Way::unsaid) check(step.way, way_seen);
    if (step.pace != Pace::unsaid) check(step.pace, pace_seen);
}

void explain_sentence(const RoadMap& map, std::span<const SignalProgram> signals, const Actor& actor,
                      const DirectedSpan& span, Rollout& rollout) {
    const Intent& intent = span.intent;
    Account& account = rollout.account;
    const std::string subject = fmt::format(phrase("sentence for {}"), actor.id);
    if (intent.first.empty()) {
        account.checks.push_back({subject, span.text, phrase("not understood, so the traffic model drives")});
        return;
    }
    const Track& track = *rollout.find_track(actor.id);
    const int first = span.first_frame;
    const int last = span.end_frame.value_or(track.end_frame());
    const std::optional<int> second =
        span.second_step_frame < track.end_frame() ? span.second_step_frame : std::nullopt;
    const Manoeuvres early = manoeuvres_of(map, signals, actor, track, first, second.value_or(last));
    check_step(subject, intent.first, &early, &early, account);
    const Manoeuvres late = manoeuvres_of(map, signals, actor, track, second.value_or(first), last);
    const Manoeuvres whole = manoeuvres_of(map, signals, actor, track, first, last);
    check_step(fmt::format(phrase("sentence for {}, second step"), actor.id), intent.second,
               !second                           ? nullptr
               : intent.first.way == Way::unsaid ? &whole
                                                 : &late,
               second ? &late : nullptr, account);
    if (intent.has_numbers) {
        account.not_done.push_back(fmt::format(numbers_not_applied, actor.id));
    }
    if (intent.has_more) {
        account.not_done.push_back(fmt::format(part_not_possible, actor.id));
    }
}

}  // namespace

void explain_direction(const RoadMap& map, std::span<const SignalProgram> signals, const Actor& actor,
                       const DirectedSpan& span, Rollout& rollout) {
    if (!span.modality) return;
    const Track* track = rollout.find_track(actor.id);
    if (!track || !track->at(span.first_frame)) return;
    if (span.modality == Modality::sentence) explain_sentence(map, signals, actor, span, rollout);
    if (span.modality == Modality::sketch) explain_sketch(actor, span, rollout);
}

}  // namespace nearmiss::traffic
