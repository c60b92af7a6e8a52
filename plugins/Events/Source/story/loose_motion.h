#pragma once

#include "plugins/Events/Source/story/draft.h"

// Motion that a request gives only as a pattern, with no number for it, is left to ECoSim's behaviour
// adapter.

namespace nearmiss::scene {

/// Whether the part only weaves, swerves, or stops and goes, and nothing has to be exact about that.
bool is_loose(const Request& request, std::size_t part);

/// Replaces the actions of such parts by a behaviour, which has the motion that was laid out.
void give_loose_motion_to_adapters(Draft& draft);

}  // namespace nearmiss::scene
