#pragma once

#include "plugins/View3D/Scene/land/terrain.h"
#include "runtime/lanes/roadside.h"

namespace nearmiss::view3d {

/// Adds a shape that fills the object's solids as nearly as its kind allows. A tall pole is a street lamp,
/// which reaches towards the nearest road; the place of its light is added to `street_lamps`.
void add_scenery(Mesh& mesh, const SceneryObject& object, const Terrain& terrain, const Roadside& roadside,
                 std::vector<Vec3>& street_lamps);

}  // namespace nearmiss::view3d
