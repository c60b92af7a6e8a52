#include "plugins/View3D/Scene/land/landscape.h"

#include "plugins/View3D/Scene/land/roads.h"
#include "plugins/View3D/Scene/land/scenery_shapes.h"

namespace nearmiss::view3d {

Landscape::Landscape(const RoadNetwork& network, const RoadDrawing& drawing)
    : network_{network.roads, network.junctions},
      roadside_(network_),
      terrain_(network_, drawing.bounds),
      origin_(raised(drawing.bounds.empty() ? Vec2{} : drawing.bounds.centre(), terrain_.lowest())) {
    TiledMesh mesh{origin_};
    add_roads(mesh, network_, drawing, terrain_);
    lights_ = add_signs(mesh, network_, drawing, roadside_);
    // Apart and last, so that depth spares its shading under the roads.
    TiledMesh land{origin_};
    terrain_.add_to(land);
    for (TiledMesh* each : {&mesh, &land}) {
        for (auto& [tile, part] : each->tiles) ground_.push_back(std::make_shared<Mesh>(std::move(part)));
    }
}

void Landscape::set_scenery(std::span<const SceneryObject> scenery) {
    auto before = std::exchange(scenery_, {});
    for (const SceneryObject& object : scenery) {
        const Extent extent = Extent::of(object.points).grown(object.width);
        SceneryTile& tile = scenery_[{tile_of(extent.centre()), object.kind == SceneryKind::building}];
        tile.objects.push_back(object);
        tile.extent.add(extent.low);
        tile.extent.add(extent.high);
    }
    for (auto& [key, tile] : scenery_) {
        if (before.contains(key) && before.at(key).objects == tile.objects) tile = std::move(before.at(key));
    }
}

Landscape::Shown Landscape::shown(const std::function<bool(const Extent&)>& wanted, Vec3 eye) {
    constexpr double reach_of_small_kinds = 700;
    Shown found;
    for (auto& [key, tile] : scenery_) {
        const bool is_near = tile.extent.grown(reach_of_small_kinds).holds(eye.ground());
        if (!wanted(tile.extent) || !(key.second || is_near)) continue;
        if (!tile.mesh) {
            Mesh mesh(origin_);
            for (const SceneryObject& object : tile.objects)
                add_scenery(mesh, object, terrain_, roadside_, tile.street_lamps);
            tile.mesh = std::make_shared<Mesh>(std::move(mesh));
        }
        found.meshes.push_back(tile.mesh);
        found.street_lamps.insert(found.street_lamps.end(), tile.street_lamps.begin(),
                                  tile.street_lamps.end());
    }
    std::ranges::copy_if(ground_, std::back_inserter(found.meshes),
                         [&](const MeshPtr& mesh) { return wanted(mesh->extent()); });
    return found;
}

}  // namespace nearmiss::view3d
