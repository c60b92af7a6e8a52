#pragma once

#include "plugins/OpenScenario/Source/read/context.h"

namespace nearmiss::openscenario {

/// Gives the scenario an actor for each entity, and the story an initial event with its body. That event has
/// the origin of the <ScenarioObject> or <Trailer>. None is in place yet.
void read_entities(const Element& entities, Context& context);

/// The <Vehicle>, <Pedestrian> or <MiscObject> in a <ScenarioObject> or a <Trailer>. Null if there is none.
const Element* body_in(const Element& holder);

}  // namespace nearmiss::openscenario
