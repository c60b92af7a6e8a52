#pragma once

#include "runtime/story/motion.h"

namespace nearmiss::story {

/// Starts an entity's action, other than a direction or a hand-back. Throws an `Error` if it cannot be done.
Motion start_action(const Term& action, Entity& entity, World& world);

/// Does an action that needs no actor, likewise.
void do_global(const Term& action, World& world);

}  // namespace nearmiss::story
