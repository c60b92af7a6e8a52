#include "runtime/metrics/criteria/safety.h"

#include <fmt/format.h>

#include "runtime/metrics/impacts.h"
#include "runtime/metrics/route_progress.h"
#include "runtime/scenario/planner_key.h"

namespace nearmiss {
namespace {

std::optional<CriterionResult> contact_of(Evidence& evidence, const std::string& actor,
                                          const std::string& other) {
    const Criticality& criticality = evidence.criticality(actor, other);
    const Reading* nearest = criticality.worst(Metric::clearance);
    const bool meets_actor = nearest && nearest->value == 0;
    for (const Impact& impact : evidence.rollout.impacts) {
        if (impact.is_with_scenery && impact.actor == actor && other.empty() &&
            (!meets_actor || impact.frame < nearest->frame))
            return CriterionResult{TestStatus::fail,
                                   fmt::format(phrase("contact with {} at {:.1f} s and {:.1f} m/s"),
                                               impact.other, time_of(impact.frame), impact.closing_speed),
                                   impact.frame, actor};
    }
    if (meets_actor)
        return CriterionResult{
            TestStatus::fail,
            fmt::format(phrase("contact with {} at {:.1f} s and {:.1f} m/s"), nearest->other,
                        time_of(nearest->frame), relative_speed(evidence.rollout, actor, *nearest)),
            nearest->frame, actor};
    // A corner can be clipped between two frames, in neither of which the boxes overlap.
    if (const Reading* ttc = criticality.worst(Metric::ttc); ttc && ttc->value < frame_seconds)
        return CriterionResult{TestStatus::fail,
                               fmt::format(phrase("contact between two frames, with {} at {:.1f} s"),
                                           ttc->other, time_of(ttc->frame)),
                               ttc->frame, actor};
    return std::nullopt;
}

/// The first finding of one of those kinds fails.
CriterionResult without_findings(Evidence& evidence, const std::string& actor,
                                 const std::vector<FindingKind>& kinds, const char* if_none) {
    for (const Finding& finding : evidence.findings(actor)) {
        if (std::ranges::count(kinds, finding.kind) > 0)
            return {TestStatus::fail,
                    fmt::format(phrase("{} at {:.1f} s"), describe(finding), time_of(finding.frame)),
                    finding.frame, actor};
    }
    return {TestStatus::pass, if_none};
}

/// A driver that eases up to an obstacle has a TTC for a long time. Where the story itself ends the test,
/// that is no open question if the contact is far off and the present braking avoids it.
bool eases_to_a_halt(const Evidence& evidence, const std::string& actor, const Reading& ttc) {
    const Track& track = *evidence.rollout.find_track(actor);
    if (!evidence.ends_by_design() || ttc.value <= reach_seconds || !track.at(ttc.frame - 1)) return false;
    const double braking = (track.at(ttc.frame - 1)->speed - track.at(ttc.frame)->speed) / frame_seconds;
    return 2 * braking * ttc.value > relative_speed(evidence.rollout, actor, ttc);
}

/// The same holds for one behind the actor that would stop short of it at its present braking.
bool follower_stops_in_time(const Evidence& evidence, const std::string& actor, const Reading& ttc) {
    const Track *own = evidence.rollout.find_track(actor), *other = evidence.rollout.find_track(ttc.other);
    if (!evidence.ends_by_design() || !other || !other->at(ttc.frame - 1)) return false;
    const ActorState &ahead = *own->at(ttc.frame), &behind = *other->at(ttc.frame);
    const Pose seen = inverse(ahead.pose()) * behind.pose();
    if (ahead.speed < 0 || seen.position.x > 0 || std::abs(seen.heading) > pi / 4) return false;
    const double braking = (other->at(ttc.frame - 1)->speed - behind.speed) / frame_seconds;
    return behind.speed * behind.speed < 2 * braking * ttc.value * (behind.speed - ahead.speed);
}

bool is_told_to_stand(Evidence& evidence, const std::string& actor) {
    if (evidence.asked_of(actor).does_any({Deed::stand, Deed::park, Deed::brake, Deed::brake_hard}))
        return true;
    return actor == ego_id && evidence.encounters().reference().is_told_to_stand();
}

}  // namespace

CriterionResult judge_no_contact(Evidence& evidence, const Criterion& criterion) {
    const std::string actor = criterion.text("actor"), other = criterion.text("other");
    std::optional<CriterionResult> first;
    for (const std::string& unit : evidence.with_trailers(actor)) {
        std::optional<CriterionResult> contact = contact_of(evidence, unit, other);
        if (contact && (!first || contact->frame < first->frame)) first = std::move(contact);
    }
    if (first) return *first;
    const Criticality& criticality = evidence.criticality(actor, other);
    const Reading* ttc = criticality.at(Metric::ttc, evidence.rollout.frame_count - 1);
    if (ttc && !eases_to_a_halt(evidence, actor, *ttc) && !follower_stops_in_time(evidence, actor, *ttc))
        return {.status = TestStatus::not_tested,
                .measured = fmt::format(phrase("at the end, {} is {:.1f} s from a contact with {}"), actor,
                                        ttc->value, ttc->other),
                .frame = ttc->frame,
                .actor = actor,
                .seconds_to_go = ttc->value};
    const Reading* nearest = criticality.worst(Metric::clearance);
    if (!nearest) return {TestStatus::pass, phrase("nobody else is there")};
    return {TestStatus::pass,
            fmt::format(phrase("no nearer than {:.2f} m, to {} at {:.1f} s"), nearest->value, nearest->other,
                        time_of(nearest->frame)),
            nearest->frame,
            actor,
            {},
            ttc ? ttc->value : 0};
}

CriterionResult judge_on_road(Evidence& evidence, const Criterion& criterion) {
    const std::string actor = criterion.text("actor");
    if (evidence.scenario.road.roads.empty()) return {TestStatus::pass, phrase("there is no road to leave")};
    std::vector kinds{FindingKind::off_road};
    if (!evidence.asked_of(actor).does_any({Deed::overtake, Deed::wrong_way, Deed::reverse}))
        kinds.push_back(FindingKind::wrong_way);
    return without_findings(evidence, actor, kinds, phrase("it does not leave the road"));
}

CriterionResult judge_no_red_light(Evidence& evidence, const Criterion& criterion) {
    const std::string actor = criterion.text("actor");
    if (evidence.asked_of(actor).does(Deed::run_red) && !evidence.is_planned(actor))
        return {TestStatus::pass, phrase("the prompt tells it to run one")};
    return without_findings(evidence, actor, {FindingKind::red_light},
                            phrase("it passes no stop line at red"));
}

CriterionResult judge_progress(Evidence& evidence, const Criterion& criterion) {
    const std::string actor = criterion.text("actor");
    const Track track = driven_part(evidence.scenario.actors, evidence.rollout,
                                    evidence.scenario.actor(actor), *evidence.rollout.find_track(actor));
    if (track.states.empty())
        return {TestStatus::not_tested, fmt::format(phrase("it travels {:.0f} m"), 0.0)};
    // The traffic model is given no route.
    if (evidence.is_planned(actor) && evidence.rollout.account.models.at(planner_key) != traffic_planner) {
        if (const auto frame = first_frame_off_route(evidence.encounters().reference().route(), track))
            return {TestStatus::not_tested,
                    fmt::format(phrase("the ego is off its route at {:.1f} s"), time_of(*frame)), frame,
                    actor};
    }
    const auto is_held_back = [&](int frame) {
        return actor == ego_id && evidence.encounters().blocks_ego(frame);
    };
    const std::optional<Standstill> standstill =
        needless_standstill(evidence.scenario, evidence.rollout, track, is_held_back);
    if (!standstill || is_told_to_stand(evidence, actor))
        return {TestStatus::pass, fmt::format(phrase("it travels {:.0f} m"), distance_travelled(track))};
    const int first = standstill->first_frame;
    // Twice as long a wait shows whether it ever drives on.
    if (standstill->may_be_waiting)
        return {.status = TestStatus::not_tested,
                .measured = fmt::format(phrase("at the end, {} is still waiting at a clear junction"), actor),
                .frame = first,
                .actor = actor,
                .seconds_to_go = time_of(evidence.rollout.frame_count - first)};
    return {TestStatus::not_tested,
            fmt::format(phrase("{} stands from {:.1f} s with nothing in its way"), actor, time_of(first)),
            first, actor};
}

}  // namespace nearmiss
