#pragma once

#include <functional>

#include "runtime/story/world.h"

namespace nearmiss::story {

/// `route` is that of the entity to be placed, and a place on a route replaces it.
Spot spot_of(const Term& place, World& world, Route* route = nullptr);

/// Where the entity is on the roads. Without a road, `term` gets the fault.
Roads::Travel travel_of(Entity& entity, const Term& term, const World& world);

/// Visits each `point` of a path or a route. One that cannot be found is left out with a note.
void for_each_place(const Term& holder, World& world,
                    const std::function<void(const Term& point, const Spot& spot)>& visit);

/// The roads through a route's waypoints.
Route route_of(const Term& route, World& world);

}  // namespace nearmiss::story
