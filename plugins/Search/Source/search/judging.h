#pragma once

#include "plugins/Search/Source/outcome.h"
#include "runtime/app/simulate.h"

namespace nearmiss::search {

/// What spoils a rollout as an edge case, and is not in the calm one: contacts other than that of the ego and
/// the outcome's other, leaving the road, and more than 1 g. After that contact, nothing counts.
/// An event of `story`, which the rollout played, also spoils it if it did not go as asked.
int flaws_in(const Scenario& calm, const Story& story, const Rollout& rollout, const Outcome& outcome);

struct Objections {
    /// The reasons to be "not tested", such as an unmet number of the prompt, or a conflict that is still
    /// open at the end.
    std::size_t not_tested = 0;
    bool has_contact = false;  ///< The ego's, even between two frames.
};

/// From the result of `rollout`, which played `story` in the scenario of `calm`.
Objections objections_to(const Scenario& calm, const Story& story, Rollout rollout);

/// Whether UN R157's careful driver, taking over in `frame` and keeping to the ego's way, would not touch
/// `other`, while everybody else moves as in `rollout`.
bool is_avoidable(PluginHost& host, const Scenario& scenario, const Rollout& rollout,
                  const std::string& other, int frame, const SimulateOptions& options);

}  // namespace nearmiss::search
