#pragma once

#include "plugins/View3D/Scene/land/terrain.h"
#include "runtime/road/road_drawing.h"

namespace nearmiss::view3d {

/// Pavements lie so far above their road's height.
inline constexpr double kerb_height = 0.12;

/// Lanes, kerbs and paint, and the banks and bridges by which they meet the terrain.
void add_roads(TiledMesh& mesh, const RoadNetwork& network, const RoadDrawing& drawing,
               const Terrain& terrain);

}  // namespace nearmiss::view3d
