#include "runtime/sim/route_obstacles.h"

#include <algorithm>

#include "runtime/geometry/convex.h"
#include "runtime/lanes/onward.h"

namespace nearmiss {
namespace {

/// The route is tested in slices of this length, where a longer stretch has scenery near it.
constexpr double slice_length = 0.5;
constexpr int slices_per_stretch = 10;

}  // namespace

std::vector<RouteObstacle> obstacles_on(const Polyline& route, const Actor& actor,
                                        const SceneryIndex& scenery, const RoadMap& map) {
    constexpr double stretch = slice_length * slices_per_stretch;
    std::vector<RouteObstacle> obstacles;
    if (scenery.objects().empty()) return obstacles;
    double z = actor.start.z;
    for (int index = 0; index * stretch < route.length(); ++index) {
        const double start = index * stretch;
        const std::array points{route.point_at(start), route.point_at(start + stretch / 2),
                                route.point_at(start + stretch)};
        if (const auto lane = map.lane_under({points[1], z})) z = lane->z;
        auto parts = scenery.near(Extent::of(points).grown(actor.size.width / 2 + slice_length));
        std::erase_if(parts, [&](const SceneryIndex::Part* part) {
            return part->prism.bottom >= z + actor.size.height || part->prism.top <= z;
        });
        for (int slice = 0; slice < slices_per_stretch && !parts.empty(); ++slice) {
            const double along = start + (slice + 0.5) * slice_length;
            const Pose pose = smooth_pose_at(route, along);
            const auto corners = corners_of({pose, slice_length, actor.size.width});
            for (const SceneryIndex::Part* part : parts) {
                if (separation_of(corners, part->prism.footprint).gap >= 0 ||
                    std::ranges::count(obstacles, part->object, &RouteObstacle::object) > 0)
                    continue;
                const Size size{slice_length, actor.size.width, part->object->height};
                obstacles.push_back({part->object,
                                     along,
                                     {"scenery " + part->object->id,
                                      ActorType::object,
                                      size,
                                      0,
                                      {pose.position, z, pose.heading}}});
            }
        }
    }
    return obstacles;
}

}  // namespace nearmiss
