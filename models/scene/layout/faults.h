#pragma once

#include "models/scene/scene.h"

namespace nearmiss::scene {

/// Linked lanes may miss each other by this many metres.
inline constexpr double widest_gap = 1.5;

/// How many things are wrong with a scene's lanes: linked ends that do not meet, connectors without both
/// links, lanes that stop short of the scene's edge, and lanes that lie on each other. It is valid with none.
int count_faults(const LaneGraph& graph);

}  // namespace nearmiss::scene
