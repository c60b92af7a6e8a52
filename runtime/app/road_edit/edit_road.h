#pragma once

#include "runtime/road/edit/edits.h"
#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// For the account of a scene whose checks were made before it was edited.
inline constexpr const char* edited_since_checks =
    "The scene was edited after it was checked against its prompt.";

/// Edits the scenario's road. Actors, paths and the places in the story keep to their lanes, scenery keeps
/// its place beside the road, and new lights get programs. Returns what else had to be done, as sentences. If
/// it throws a `road_edit::Refusal` or another `Error`, the scenario stays as it was. The rollouts are left
/// alone.
std::vector<std::string> edit_road(Scenario& scenario, const road_edit::Edit& edit);

}  // namespace nearmiss
