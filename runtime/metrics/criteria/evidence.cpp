#include "runtime/metrics/criteria/evidence.h"

#include "runtime/metrics/event_records.h"
#include "runtime/scenario/planner_key.h"
#include "runtime/scenario/story/vocabulary.h"
#include "runtime/scenario/trailers.h"

namespace nearmiss {

std::string Criterion::text(std::string_view field) const {
    return story::resolved_name(story::field_of(clause, story::Category::criterion, field), values);
}

std::optional<double> Criterion::number(std::string_view field) const {
    return story::number_in(
        story::resolved(story::field_of(clause, story::Category::criterion, field), values));
}

Evidence::Evidence(const Scenario& judged, const Rollout& its_rollout, const Criticality* ego)
    : scenario(judged),
      rollout(its_rollout),
      values(story::values_of(scenario.story)),
      records(event_records_of(scenario.story, rollout)),
      ego_(ego) {}

const Criticality& Evidence::criticality(const std::string& actor, const std::string& other) {
    if (ego_ && actor == ego_id && other.empty()) return *ego_;
    return criticalities_.try_emplace({actor, other}, scenario, rollout, actor, other).first->second;
}

const std::vector<Finding>& Evidence::findings(const std::string& actor) {
    const auto [place, is_new] = findings_.try_emplace(actor);
    if (is_new)
        place->second = findings_of(scenario, {.frame_count = rollout.frame_count,
                                               .tracks = {*rollout.find_track(actor)},
                                               .impacts = rollout.impacts});
    return place->second;
}

Encounters& Evidence::encounters() {
    if (!encounters_) encounters_.emplace(scenario, rollout, records);
    return *encounters_;
}

std::vector<std::string> Evidence::with_trailers(const std::string& actor) const {
    std::vector<std::string> ids{actor};
    for (const Actor& each : scenario.actors) {
        if (each.id != actor && is_or_trails(scenario.actors, each, actor)) ids.push_back(each.id);
    }
    return ids;
}

bool Evidence::is_planned(std::string_view actor) const {
    return actor == ego_id && rollout.account.models.contains(planner_key);
}

Part Evidence::asked_of(std::string_view actor) const {
    return actor == ego_id && scenario.request ? scenario.request->ego() : Part();
}

}  // namespace nearmiss
