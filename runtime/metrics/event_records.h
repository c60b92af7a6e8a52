#pragma once

#include <vector>

#include "runtime/scenario/scenario.h"

namespace nearmiss {

/// One for each of the story's events, in their order. A rollout from a file of format 1 or 2 has no records,
/// so there a direction is taken to begin at its fixed time.
std::vector<EventRecord> event_records_of(const Story& story, const Rollout& rollout);

}  // namespace nearmiss
