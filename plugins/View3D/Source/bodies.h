#pragma once

#include "plugins/View3D/Source/mesh.h"

namespace nearmiss::editor {

/// A shape that shows the actor's type, and fills its box.
void add_body(Mesh& mesh, const Actor& actor, const ActorState& state, bool braking);

}  // namespace nearmiss::editor
