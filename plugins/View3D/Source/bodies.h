#pragma once

#include "plugins/View3D/Source/mesh.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::editor {

/// A shape that shows the actor's type, and fills its box, with its lamps and open doors.
void add_body(Mesh& mesh, const Actor& actor, const ActorState& state, const Lamps& lamps);

}  // namespace nearmiss::editor
