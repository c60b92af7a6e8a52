#pragma once

#include "plugins/OpenScenario/Source/read/element.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss::openscenario {

/// The values of each test run of a <Stochastic> distribution. They depend on its `randomSeed` alone.
std::vector<story::Values> runs_drawn_from(const Element& stochastic, std::size_t most_values);

}  // namespace nearmiss::openscenario
