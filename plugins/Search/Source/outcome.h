#pragma once

#include "runtime/core/json.h"
#include "runtime/metrics/criticality.h"

namespace nearmiss::search {

/// What a metric is where it is undefined, which no threshold takes for critical.
inline constexpr double none = 1e9;

/// How near the ego came to a crash.
struct Outcome {
    double clearance = none;
    double ttc = none;
    double pet = none;
    double impact_speed = 0;  ///< Of the one against the other, at their first contact.
    int frame = 0;            ///< Of the least clearance.
    std::string other;        ///< Who that was.

    bool is_contact() const { return clearance == 0; }
    double conflict() const { return std::min(ttc, pet); }
    /// The lower, the more critical: contacts by their speed, then conflicts, then the rest by clearance.
    double rank() const {
        return is_contact()        ? -impact_speed
               : conflict() < none ? conflict() + clearance / 1000
                                   : 100 + clearance;
    }
    /// "ttc", "pet" or "clearance". Throws an `Error` for another name.
    double metric(std::string_view name) const;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outcome, clearance, ttc, pet, impact_speed, frame, other)

/// Against `other` alone, unless that is empty. `scenario` gives the sizes.
Outcome outcome_of(const Scenario& scenario, const Rollout& rollout, std::string_view other = {});
/// From the ego's metrics in that rollout.
Outcome outcome_of(const Criticality& criticality, const Rollout& rollout);

/// With two decimals, or empty for `none`.
std::string text_of(double metric);

}  // namespace nearmiss::search
