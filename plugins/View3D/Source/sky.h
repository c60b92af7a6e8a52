#pragma once

#include "plugins/View3D/Source/mesh.h"
#include "runtime/scenario/conditions.h"

namespace nearmiss::editor {

/// The light that the weather and the time of day give. Even night is bright enough to review in.
struct Sky {
    QVector3D colour;
    QVector3D towards_sun;
    QVector3D sunlight;
    QVector3D ambient;
    float visual_range = 0;
};

Sky sky_of(const Conditions& conditions);

/// The rain or snow around the eye, at a time of the scenario.
void add_precipitation(Mesh& mesh, Weather weather, Point eye, double seconds);

}  // namespace nearmiss::editor
