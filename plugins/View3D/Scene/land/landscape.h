#pragma once

#include <memory>

#include "plugins/View3D/Scene/land/signs.h"
#include "plugins/View3D/Scene/land/terrain.h"

namespace nearmiss::view3d {

using MeshPtr = std::shared_ptr<const Mesh>;

/// All that never moves: the terrain, the roads with their signs, and the scenery.
class Landscape {
public:
    Landscape(const RoadNetwork& network, const RoadDrawing& drawing);
    Landscape(const Landscape&) = delete;
    Landscape& operator=(const Landscape&) = delete;

    /// That of its meshes.
    Vec3 origin() const { return origin_; }
    const Terrain& terrain() const { return terrain_; }
    const std::vector<TrafficLight>& lights() const { return lights_; }

    /// Only the tiles in which it differs are made again.
    void set_scenery(std::span<const SceneryObject> scenery);

    struct Shown {
        std::vector<MeshPtr> meshes;
        std::vector<Vec3> street_lamps;
    };
    /// What lies in areas that are `wanted`. Scenery is made when it is first shown, and small kinds are left
    /// out far from the `eye`.
    Shown shown(const std::function<bool(const Extent&)>& wanted, Vec3 eye);

private:
    struct SceneryTile {
        std::vector<SceneryObject> objects;
        Extent extent;
        MeshPtr mesh;  ///< Null until it is shown.
        std::vector<Vec3> street_lamps;
    };

    RoadNetwork network_;  ///< Without scenery.
    Roadside roadside_;
    Terrain terrain_;
    Vec3 origin_;
    std::vector<MeshPtr> ground_;
    std::vector<TrafficLight> lights_;
    std::map<std::pair<Tile, bool>, SceneryTile> scenery_;  ///< By tile, and whether they are buildings.
};

}  // namespace nearmiss::view3d
