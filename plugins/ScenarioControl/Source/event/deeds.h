#pragma once

#include "plugins/ScenarioControl/Source/event/stage.h"

namespace nearmiss::scene {

/// When a part's changes of lane and speed begin and end.
struct Activity {
    double start = 0;
    double end = 0;
    std::optional<double> leaves_lane;  ///< When its first sideways move begins.
};

/// Adds the part's changes of lane and speed to the plan, one after another. None if it has none.
std::optional<Activity> add_deeds(const Stage& stage, Part& part, Plan& plan, double usual_start);

/// Moves sideways to `offset` at a usual pace, or the part's. Returns when that is done.
double shift(Part& part, Plan& plan, double start, double offset);

}  // namespace nearmiss::scene
