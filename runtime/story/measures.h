#pragma once

#include "runtime/story/world.h"

namespace nearmiss::story {

/// How far `to` is ahead of `from`: along the road, or along the heading of `from`.
double gap_ahead(const World& world, Entity& from, Entity& to, bool by_heading);

/// How far the entity still has to go to `goal`. Negative once it has passed.
double way_to(const World& world, Entity& entity, Spot& goal);

/// Between two entities, as a condition's fields ask for it to be measured. Never negative. A place is
/// an entity without a size.
double distance_between(const World& world, Entity& from, Entity& to, const Term& condition);

}  // namespace nearmiss::story
