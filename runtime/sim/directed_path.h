#pragma once

#include "runtime/scenario/scenario.h"
#include "runtime/sim/batch.h"

namespace nearmiss {

/// The way that the story sends the ego when nobody drives it, and from there `metres` on along its lanes. It
/// is the route that a planner is given. The run has an ego.
Polyline planned_route(const Batch& batch, const Run& run, double metres);
Polyline planned_route(const Scenario& scenario, double metres);

}  // namespace nearmiss
