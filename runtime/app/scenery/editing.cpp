#include "runtime/app/scenery/editing.h"

#include <algorithm>

#include "runtime/geometry/extent.h"
#include "runtime/lanes/roadside.h"
#include "runtime/road/scenery_names.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss {
namespace {

bool comes_within(const Prism& solid, Vec2 point, double reach) {
    Vec2 before = solid.footprint.back();
    for (const Vec2 corner : solid.footprint) {
        if (cross(corner - before, point - before) < -reach * distance(corner, before)) return false;
        before = corner;
    }
    return Extent::of(solid.footprint).grown(reach).holds(point);
}

}  // namespace

std::string put_scenery(RoadNetwork& network, SceneryObject object) {
    const auto old = std::ranges::find(network.scenery, object.id, &SceneryObject::id);
    const bool is_new = old == network.scenery.end();
    if (is_new || old->points != object.points || (old->width > 0) != (object.width > 0)) {
        const Roadside roadside(network);
        const double lift = is_new ? 0 : old->z - roadside.settled(*old).z;
        object = roadside.settled(std::move(object));
        object.z += lift;
    }
    if (is_new || is_generated(object)) object.id = free_scenery_id(network.scenery, object.kind);
    return (is_new ? network.scenery.emplace_back(std::move(object)) : *old = std::move(object)).id;
}

const SceneryObject* find_scenery(const RoadNetwork& network, std::string_view id) {
    const auto found = std::ranges::find(network.scenery, id, &SceneryObject::id);
    return found == network.scenery.end() ? nullptr : &*found;
}

const SceneryObject* scenery_at(const RoadNetwork& network, Vec2 point, double reach) {
    // A parked car may be longer than the line of its row.
    constexpr double overhang = 2.5;
    const SceneryObject* lowest = nullptr;
    for (const SceneryObject& object : network.scenery) {
        if ((lowest && lowest->height < object.height) ||
            !Extent::of(object.points).grown(object.width + overhang + reach).holds(point))
            continue;
        if (std::ranges::any_of(solids_of(object),
                                [&](const Prism& solid) { return comes_within(solid, point, reach); }))
            lowest = &object;
    }
    return lowest;
}

SceneryObject moved(SceneryObject object, const Pose& new_from_old) {
    for (Vec2& point : object.points) point = new_from_old * point;
    return object;
}

}  // namespace nearmiss
