#pragma once

#include "runtime/story/world.h"

namespace nearmiss::story {

/// Whether a condition on anything but an event holds now, before its edge and its delay. Adds the entities
/// for which it does to `triggering`, and keeps in `nearest` the measurement that came nearest to its value.
bool holds(const Term& condition, World& world, std::vector<int>& triggering, std::optional<double>& nearest);

}  // namespace nearmiss::story
