#pragma once

#include "models/scene/scene_model.h"
#include "runtime/road/grow/road_ends.h"

namespace nearmiss::scene {

/// The name of the roads that outpainting makes.
inline constexpr std::string_view outpainted_name = "outpainted";

struct Outpainted {
    RoadNetwork road;
    RoadEnd end;
    double metres = 0;          ///< Less than was asked for if other roads were in the way.
    std::vector<Vec2> centres;  ///< Of the scenes that were added.
};

/// Continues an open end, and any that runs beside it, one scene after another. Each is denoised with the
/// last metres of the road held, and checked before it is joined on.
Outpainted outpaint(const SceneModel& model, RoadNetwork road, RoadEnd end, double metres,
                    std::optional<Vec2> towards, Random random, const Progress& progress);

}  // namespace nearmiss::scene
