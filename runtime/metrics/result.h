#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/phrase.h"
#include "runtime/scenario/scenario.h"

// Whether a rollout passes its scenario's criteria. The editor, `report`, `sweep` and `search` all ask here.

namespace nearmiss {

class Criticality;

enum class TestStatus { not_tested, fail, pass };
constexpr auto names_of(TestStatus) {
    return std::to_array<std::string_view>({phrase("not tested"), phrase("fail"), phrase("pass")});
}

/// The subject of the check in which a search says whether what it found can be avoided. Like a prompt's
/// asked outcome, it describes the test and is no condition of it.
inline constexpr const char* avoidability_subject = phrase("UN R157's careful driver");

/// How one criterion came out.
struct CriterionResult {
    TestStatus status = TestStatus::pass;
    /// What was measured, or why nothing could be: "clearance is 1.20 m to truck at 4.1 s, below 2 m".
    std::string measured;
    std::optional<int> frame;     ///< Of the violation, or of the worst value.
    std::string actor;            ///< Whom to look at in that frame. May be empty.
    std::optional<double> value;  ///< Of a bound's metric, in SI units.
    /// How much longer the rollout would have to be to settle it. 0 if no longer one would help.
    double seconds_to_go = 0;

    bool operator==(const CriterionResult&) const = default;
};

struct TestResult {
    /// A failure outranks "not tested".
    TestStatus status = TestStatus::not_tested;
    std::vector<std::string> failures;
    /// Why the rollout is not the test that was asked for. One that fails may have such reasons too.
    std::vector<std::string> not_tested;
    std::vector<CriterionResult> criteria;  ///< One for each of the story's, in their order.
    double seconds_to_go = 0;               ///< The most of any criterion. 0 after a failure.

    /// The failures and then the other reasons, in one line. Empty for a pass.
    std::string reason() const;

    bool operator==(const TestResult&) const = default;
};

/// `rollout` has to be of the scenario as it is now. It loads no model, and takes about as long as
/// `findings_of`. A caller that has the ego's metrics for this rollout can pass them.
TestResult result_of(const Scenario& scenario, const Rollout& rollout, const Criticality* ego = nullptr);

}  // namespace nearmiss
