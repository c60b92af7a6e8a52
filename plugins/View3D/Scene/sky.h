#pragma once

#include "plugins/View3D/Scene/mesh.h"
#include "runtime/scenario/conditions.h"

namespace nearmiss::view3d {

/// The light that the weather and the time of day give, as linear colours. Even night is bright enough to
/// review in.
struct Sky {
    Vec3 zenith;
    Vec3 horizon;
    Vec3 towards_sun;
    Vec3 sunlight;
    Vec3 ambient;
    double visual_range = 0;
    // These run from 0 to 1.
    double cloud_cover = 0;
    double darkness = 0;
    double lamp_use = 0;  ///< Drivers also use their lamps in rain, fog and snow.
    double wetness = 0;
    double snow_cover = 0;
};

Sky sky_of(const Conditions& conditions);

/// The rain or snow around the eye, at a time of the scenario.
void add_precipitation(Mesh& mesh, Weather weather, Vec3 eye, double seconds);

}  // namespace nearmiss::view3d
