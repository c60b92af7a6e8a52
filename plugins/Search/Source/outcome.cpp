#include "plugins/Search/Source/outcome.h"

#include "runtime/metrics/criticality.h"

namespace nearmiss::search {

double Outcome::metric(std::string_view name) const {
    if (name != "ttc" && name != "pet" && name != "clearance")
        throw Error("\"{}\" is not ttc, pet or clearance", name);
    return name == "ttc" ? ttc : name == "pet" ? pet : clearance;
}

Outcome outcome_of(const Scenario& scenario, const Rollout& rollout, std::string_view other) {
    Rollout pair{rollout.frame_count};
    std::ranges::copy_if(rollout.tracks, std::back_inserter(pair.tracks), [&](const Track& track) {
        return other.empty() || track.actor == ego_id || track.actor == other;
    });
    const Criticality criticality(scenario, pair, ego_id);
    const auto least = [&](Metric metric) {
        return criticality.worst(metric) ? criticality.worst(metric)->value : none;
    };
    Outcome outcome{least(Metric::clearance), least(Metric::ttc), least(Metric::pet)};
    const Reading* nearest = criticality.worst(Metric::clearance);
    if (!nearest) return outcome;
    outcome.frame = nearest->frame;
    outcome.other = nearest->other;
    const auto velocity_of = [&](std::string_view id) {
        const ActorState& state = *pair.find_track(id)->at(nearest->frame);
        return state.speed * direction_of(state.heading);
    };
    if (outcome.is_contact())
        outcome.impact_speed = distance(velocity_of(ego_id), velocity_of(nearest->other));
    return outcome;
}

std::string text_of(double metric) {
    return metric < none ? fmt::format("{:.2f}", metric) : "";
}

}  // namespace nearmiss::search
