#pragma once

#include <span>
#include <vector>

#include "models/scene/scene.h"

// Lanes and actors as rows of numbers. Positions are in metres, and all else is weighted so that an error of
// 1 matters about as much as a metre does.

namespace nearmiss::scene {

/// x and y of each point; z at the start, middle and end; width; speed limit; connector; three controls.
inline constexpr int lane_features = 2 * lane_points + 9;
/// x, y, z; cosine and sine of the heading; speed; length, width, height; one for each type.
inline constexpr int actor_features = 9 + actor_type_count;
inline constexpr int actor_heading_column = 3;
inline constexpr int actor_size_column = 6;

struct SceneRows {
    std::vector<float> lanes;
    std::vector<float> actors;

    int lane_count() const { return static_cast<int>(lanes.size()) / lane_features; }
    int actor_count() const { return static_cast<int>(actors.size()) / actor_features; }
    int token_count() const { return lane_count() + actor_count(); }
};

/// Lanes keep their order. Actors are sorted with the rarest types first, and then by x.
SceneRows rows_of(const Scene& scene);

/// The lanes have no links.
Scene scene_from(const SceneRows& rows);

}  // namespace nearmiss::scene
