#pragma once

#include <map>

#include "plugins/View3D/Scene/mesh.h"

namespace nearmiss::view3d {

/// The column and the row of a square of the map. What is out of sight is left out by the square.
using Tile = std::pair<int, int>;

inline Tile tile_of(Vec2 point) {
    constexpr double tile_size = 128;
    return {static_cast<int>(std::floor(point.x / tile_size)),
            static_cast<int>(std::floor(point.y / tile_size))};
}

/// One mesh for each tile.
struct TiledMesh {
    Vec3 origin;
    std::map<Tile, Mesh> tiles{};

    Mesh& at(Vec2 point) { return tiles.try_emplace(tile_of(point), origin).first->second; }
};

}  // namespace nearmiss::view3d
