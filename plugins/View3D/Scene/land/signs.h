#pragma once

#include "plugins/View3D/Scene/land/tiles.h"
#include "runtime/lanes/roadside.h"
#include "runtime/road/road_drawing.h"

namespace nearmiss::view3d {

struct TrafficLight {
    std::string signal;
    Pose3 foot;  ///< It faces forward, at the traffic that it governs.

    Vec3 lens_of(Light light) const;
    /// The lit lens, and a repeater on the back, since a reviewer looks from all sides.
    void add_lit(Mesh& mesh, Light light) const;
};

/// Adds the posts of lights, stop and give-way signs, and signs at crossings and where the speed limit
/// changes. Returns the lights.
std::vector<TrafficLight> add_signs(TiledMesh& mesh, const RoadNetwork& network, const RoadDrawing& drawing,
                                    const Roadside& roadside);

}  // namespace nearmiss::view3d
