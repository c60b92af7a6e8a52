#pragma once

#include "plugins/OpenScenario/Source/read/context.h"

namespace nearmiss::openscenario {

/// A <PrivateAction>, a <GlobalAction> or a <UserDefinedAction>. One that is not played, or has a fault,
/// gives an unsupported clause. Nothing for a command that asks for nothing.
std::optional<Clause> read_action(const Element& action, Context& context);

/// What is inside the elements that only sort actions.
const Element& innermost_action(const Element& action);

}  // namespace nearmiss::openscenario
