#pragma once

#include "plugins/OpenScenario/Source/read/context.h"

namespace nearmiss::openscenario {

/// `position` holds one kind of position, such as <LanePosition>.
Clause read_place(const Element& position, Context& context);
Clause read_route(const Element& route, Context& context);
Clause read_path(const Element& trajectory, Context& context);

}  // namespace nearmiss::openscenario
