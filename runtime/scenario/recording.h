#pragma once

#include <span>

#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// The rollout that was read from a log or a storyboard. Null if there is none.
const Rollout* recording_of(const Scenario& scenario);

/// Gives each of the actors its recorded track as a manoeuvre, unless the story directs it, or it now appears
/// at another time.
void direct_as_recorded(Story& story, std::span<const Actor> actors, const Rollout& recording);

}  // namespace nearmiss
