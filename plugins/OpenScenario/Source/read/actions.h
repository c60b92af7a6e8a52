#pragma once

#include "plugins/OpenScenario/Source/read/motion.h"

namespace nearmiss::openscenario {

/// Starts a <PrivateAction>. One that is not supported does nothing.
Motion start_private(const Element& action, Entity& entity, World& world);

/// Does a <GlobalAction>, likewise.
void do_global(const Element& action, World& world);

/// Notes every action and condition below `root` that is not supported, whether or not it comes to be played.
void note_unsupported(const Element& root, World& world);

}  // namespace nearmiss::openscenario
