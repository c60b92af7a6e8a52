#pragma once

#include "plugins/OpenScenario/Source/storyboard.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::openscenario {

/// The entity follows its track exactly, is there in just its frames, and shows its lamps and doors.
void write_replay(Storyboard& storyboard, const Actor& actor, const std::string& name, const Track& track,
                  int frame_count);

}  // namespace nearmiss::openscenario
