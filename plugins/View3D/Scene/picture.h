#pragma once

#include "plugins/View3D/Scene/actors/animation.h"
#include "plugins/View3D/Scene/camera.h"
#include "plugins/View3D/Scene/land/landscape.h"
#include "plugins/View3D/Scene/sky.h"

namespace nearmiss::view3d {

/// The shaders light a picture with the nearest so many lamps.
inline constexpr int most_light_sources = 24;

struct LightSource {
    Vec3 position;
    Vec2 forward;  ///< Of dipped headlamps. A street lamp has none, and shines down.
    double strength = 0;
};

/// An actor's mesh at one moment.
struct PosedMesh {
    MeshPtr mesh;
    JointPoses joints;
    LampLevels lamps{};
    double shown_height = HUGE_VAL;  ///< What is higher casts only a shadow.
};

/// All that one picture shows. Places are in the world, and the meshes but the actors' are stored from
/// `origin`.
struct Picture {
    Vec3 origin;
    Shot shot;
    Sky sky;
    /// The sun's shadows are cast within this sphere.
    Vec3 shadow_centre;
    double shadow_radius = 0;
    std::vector<MeshPtr> landscape;
    std::vector<PosedMesh> actors;
    std::vector<LightSource> lights;
    Mesh markers;  ///< Lit traffic lights, and whatever the editor adds.
    Mesh blended;  ///< Contact shadows, the glow of lamps, and rain.
};

}  // namespace nearmiss::view3d
