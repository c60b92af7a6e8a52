#pragma once

#include "runtime/scenario/scenario.h"

// Scenery for a generated scene. The user's own scenery, and a map's, is never changed.

namespace nearmiss {

struct DressingOptions {
    /// The scenario that a follow-up edits, or that was extended.
    const Scenario* before = nullptr;
    /// The road was just generated, and so gets what suits its setting. Any other gets only what is asked
    /// for.
    bool has_new_road = false;
    double seconds = 0;  ///< The least length of the rollout.
};

/// Places what the request asks for, and dresses a new road. Generated scenery that is now in the way of the
/// road or of the event goes.
void dress(Scenario& scenario, const DressingOptions& options);

/// Whether scenery that the user placed, or that came with a map, would stand on the roads from `first_road`
/// on.
bool runs_into_kept_scenery(const RoadNetwork& network, std::size_t first_road);

}  // namespace nearmiss
