#pragma once

#include <functional>

#include "runtime/scenario/scenario.h"

// A story's initial actions may set where an actor starts, how fast, and its size. `Actor::start` and
// `Actor::size` then hold the result. Where they differ from it, the user has edited the actor since.

namespace nearmiss::story {

/// Gives the actors what the initial actions say.
void update_starts(Scenario& scenario);

/// Writes edits of the actors into the initial actions that would undo them, and then updates the starts of
/// those who are placed relative to them. Simulating and exporting do this first.
void adopt_edited_starts(Scenario& scenario);

/// Does `edit` between the two calls above. If the result is not valid, it throws an `Error` that names the
/// fault, and the scenario stays as it was. The rollouts are left alone. A request takes the
/// new values of its parameters.
void edit_story(Scenario& scenario, const std::function<void(Story&)>& edit);

/// Likewise. `value` is in the parameter's own unit. A number can only be replaced by a number or an
/// expression.
void set_parameter(Scenario& scenario, std::string_view name, const std::string& value);

/// Where a place clause lies, with the actors as they are in that frame of the last rollout, or else at their
/// starts. Throws an `Error` if it is nowhere.
Pose pose_of_place(const Scenario& scenario, const Clause& place, std::optional<int> frame = {});

}  // namespace nearmiss::story
