#pragma once

#include <map>
#include <memory>

#include "runtime/core/error.h"
#include "runtime/metrics/criticality.h"
#include "runtime/metrics/findings.h"
#include "runtime/metrics/hazards/encounters.h"
#include "runtime/metrics/result.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss {

/// A criterion with its parameters worked out.
struct Criterion {
    const Clause& clause;
    const story::Values& values;

    /// Empty if the field has no value.
    std::string text(std::string_view field) const;
    std::optional<double> number(std::string_view field) const;
};

/// What criteria are judged on. Each part is worked out once, when it is first needed. Not for several
/// threads.
class Evidence {
public:
    /// `ego` may be null. All three have to outlive it.
    Evidence(const Scenario& judged, const Rollout& its_rollout, const Criticality* ego);

    const Scenario& scenario;
    const Rollout& rollout;
    const story::Values values;
    const std::vector<EventRecord> records;  ///< One for each event of the story.

    /// Against everybody if `other` is empty.
    const Criticality& criticality(const std::string& actor, const std::string& other = {});
    /// Those that concern the actor alone. It has to have a track.
    const std::vector<Finding>& findings(const std::string& actor);
    /// The ego has to have a track.
    Encounters& encounters();

    /// Whether the rollout lasted until the story's stop trigger.
    bool ends_by_design() const { return !scenario.story.stop.empty() && !rollout.has_fixed_length; }
    /// The actor, and then its trailers.
    std::vector<std::string> with_trailers(const std::string& actor) const;
    /// Whether a planner, and not the story or the traffic model, drove the actor.
    bool is_planned(std::string_view actor) const;
    /// What the prompt asked of the actor, if that is the ego.
    Part asked_of(std::string_view actor) const;

private:
    const Criticality* ego_;
    std::map<std::pair<std::string, std::string>, Criticality> criticalities_;
    std::map<std::string, std::vector<Finding>> findings_;
    std::optional<Encounters> encounters_;
};

}  // namespace nearmiss
