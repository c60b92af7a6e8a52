#pragma once

#include "models/scene/facts.h"
#include "models/scene/scene.h"

namespace nearmiss::scene {

/// A procedural right-hand road with these completed facts, to train on. The layout is centred on the origin
/// with its main road along x, and each kind of layout lists its lanes in a fixed order.
LaneGraph procedural_layout(const Facts& facts, Random& random);

}  // namespace nearmiss::scene
