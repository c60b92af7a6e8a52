#pragma once

#include "runtime/scenario/story/story.h"

namespace nearmiss::openscenario {

/// OpenSCENARIO does not say which events are the test. This marks those without which a run can pass: events
/// that only keep records or change looks, alternatives that the parameters rule out, and what follows on a
/// contact of the ego, on the end of the road, or on another such event.
void mark_optional_events(Story& story);

}  // namespace nearmiss::openscenario
