#pragma once

#include "plugins/OpenScenario/Source/read/world.h"

namespace nearmiss::openscenario {

/// Fills in the world's entities and selections from <Entities>. None is in place yet.
void read_entities(const Element& entities, World& world);

}  // namespace nearmiss::openscenario
