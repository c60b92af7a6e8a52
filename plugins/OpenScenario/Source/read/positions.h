#pragma once

#include "plugins/OpenScenario/Source/read/world.h"

namespace nearmiss::openscenario {

/// `position` holds one kind of position, such as <LanePosition>. With a route, its roads are put in `route`.
Spot spot_of(const Element& position, World& world, Route* route = nullptr);

/// The roads through a <Route>'s waypoints.
Route route_of(const Element& route, World& world);

}  // namespace nearmiss::openscenario
