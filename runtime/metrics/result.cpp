#include "runtime/metrics/result.h"

#include <fmt/ranges.h>

#include "runtime/metrics/criteria/as_asked.h"
#include "runtime/metrics/criteria/bounds.h"
#include "runtime/metrics/criteria/events_happen.h"
#include "runtime/metrics/criteria/goals.h"
#include "runtime/metrics/criteria/safety.h"

namespace nearmiss {
namespace {

using Judge = CriterionResult (*)(Evidence&, const Criterion&);

Judge judge_for(std::string_view kind) {
    static const std::map<std::string_view, Judge> judges{{"no_contact", judge_no_contact},
                                                          {"on_road", judge_on_road},
                                                          {"no_red_light", judge_no_red_light},
                                                          {"progress", judge_progress},
                                                          {"events_happen", judge_events_happen},
                                                          {"reach", judge_reach},
                                                          {"travel", judge_travel},
                                                          {"stop", judge_stop}};
    const auto found = judges.find(kind);
    return found == judges.end() ? judge_bound : found->second;
}

/// The first actor that the criterion needs and the rollout lacks.
std::optional<CriterionResult> absence_in(const Evidence& evidence, const Criterion& criterion) {
    const std::string actor =
        criterion.clause.kind == "events_happen" ? std::string(ego_id) : criterion.text("actor");
    const std::string other = criterion.text("other");
    for (const std::string& id : {actor, other}) {
        if (id.empty() || evidence.rollout.find_track(id)) continue;
        const auto absent = std::ranges::find(evidence.scenario.actors, id, &Actor::id);
        const int frames_to_go = absent == evidence.scenario.actors.end()
                                     ? 0
                                     : absent->first_frame + 1 - evidence.rollout.frame_count;
        return CriterionResult{.status = TestStatus::not_tested,
                               .measured = fmt::format(phrase("{} does not appear"), id),
                               .seconds_to_go = time_of(std::max(frames_to_go, 0))};
    }
    return std::nullopt;
}

CriterionResult judged(Evidence& evidence, const Clause& clause) {
    try {
        const Criterion criterion{clause, evidence.values};
        if (auto absence = absence_in(evidence, criterion)) return std::move(*absence);
        CriterionResult result = judge_for(clause.kind)(evidence, criterion);
        if (result.status == TestStatus::fail) return result;
        if (evidence.rollout.frame_count <= 1)
            return {TestStatus::not_tested, phrase("nothing has been simulated yet")};
        const std::string actor = criterion.text("actor"), other = criterion.text("other");
        if (!other.empty() && evidence.criticality(actor, other).readings(Metric::clearance).empty())
            return {TestStatus::not_tested, fmt::format(phrase("{} and {} never meet"), actor, other)};
        return result;
    } catch (const Error& error) {
        // Such as a goal on a road that has gone.
        return {TestStatus::not_tested, error.what()};
    }
}

void add_once(std::vector<std::string>& reasons, const std::string& reason) {
    if (std::ranges::count(reasons, reason) == 0) reasons.push_back(reason);
}

}  // namespace

std::string TestResult::reason() const {
    std::vector<std::string> all = failures;
    all.insert(all.end(), not_tested.begin(), not_tested.end());
    return fmt::to_string(fmt::join(all, "; "));
}

TestResult result_of(const Scenario& scenario, const Rollout& rollout, const Criticality* ego) {
    Evidence evidence(scenario, rollout, ego);
    TestResult result;
    if (const auto reason = why_not_as_asked(evidence)) result.not_tested.push_back(*reason);
    if (scenario.story.criteria.empty())
        result.not_tested.emplace_back(phrase("the scenario has no criteria"));
    for (const Clause& clause : scenario.story.criteria) {
        const CriterionResult& own = result.criteria.emplace_back(judged(evidence, clause));
        if (own.status != TestStatus::pass)
            add_once(own.status == TestStatus::fail ? result.failures : result.not_tested, own.measured);
        result.seconds_to_go = std::max(result.seconds_to_go, own.seconds_to_go);
    }
    if (!result.failures.empty()) result.seconds_to_go = 0;
    result.status = !result.failures.empty()     ? TestStatus::fail
                    : !result.not_tested.empty() ? TestStatus::not_tested
                                                 : TestStatus::pass;
    return result;
}

}  // namespace nearmiss
