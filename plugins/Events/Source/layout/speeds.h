#pragma once

#include "plugins/Events/Source/layout/context.h"

namespace nearmiss::scene {

/// Gives a plan that has its way and its lane the asked speed, or a usual one.
void choose_speed(const Context& context, Plan& plan);

}  // namespace nearmiss::scene
