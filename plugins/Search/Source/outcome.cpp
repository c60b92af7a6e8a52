#include "plugins/Search/Source/outcome.h"

namespace nearmiss::search {

double Outcome::metric(std::string_view name) const {
    if (name != "ttc" && name != "pet" && name != "clearance")
        throw Error("\"{}\" is not ttc, pet or clearance", name);
    return name == "ttc" ? ttc : name == "pet" ? pet : clearance;
}

Outcome outcome_of(const Scenario& scenario, const Rollout& rollout, std::string_view other) {
    return outcome_of(Criticality(scenario, rollout, ego_id, other), rollout);
}

Outcome outcome_of(const Criticality& criticality, const Rollout& rollout) {
    const auto least = [&](Metric metric) {
        return criticality.worst(metric) ? criticality.worst(metric)->value : none;
    };
    Outcome outcome{least(Metric::clearance), least(Metric::ttc), least(Metric::pet)};
    const Reading* nearest = criticality.worst(Metric::clearance);
    if (!nearest) return outcome;
    outcome.frame = nearest->frame;
    outcome.other = nearest->other;
    if (outcome.is_contact()) outcome.impact_speed = relative_speed(rollout, ego_id, *nearest);
    return outcome;
}

std::string text_of(double metric) {
    return metric < none ? fmt::format("{:.2f}", metric) : "";
}

}  // namespace nearmiss::search
