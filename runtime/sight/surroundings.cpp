#include "runtime/sight/surroundings.h"

#include <mutex>

#include "runtime/lanes/road_map.h"

namespace nearmiss {

struct Surroundings::OfRoad {
    OfRoad(std::shared_ptr<const RoadMap> lanes, const std::vector<SceneryObject>& objects)
        : map(std::move(lanes)), scenery(objects) {}

    std::shared_ptr<const RoadMap> map;  ///< Null without a road.
    SceneryIndex scenery;
    mutable std::once_flag has_ground;
    mutable std::optional<GroundHeights> ground;
};

Surroundings::Surroundings()
    : of_road_(std::make_shared<const OfRoad>(nullptr, std::vector<SceneryObject>())) {}

Surroundings::Surroundings(const RoadNetwork& road, const Conditions& conditions) : conditions_(conditions) {
    static std::mutex mutex;
    static std::shared_ptr<const OfRoad> last;
    std::shared_ptr<const RoadMap> map = road.roads.empty() ? nullptr : road_map_of(road);
    const std::scoped_lock lock(mutex);
    if (!last || last->map != map || last->scenery.objects() != road.scenery)
        last = std::make_shared<const OfRoad>(std::move(map), road.scenery);
    of_road_ = last;
}

const SceneryIndex& Surroundings::scenery() const {
    return of_road_->scenery;
}

const GroundHeights& Surroundings::ground() const {
    std::call_once(of_road_->has_ground, [&own = *of_road_] {
        static const LaneGraph no_lanes;
        own.ground.emplace(own.map ? own.map->graph() : no_lanes);
    });
    return *of_road_->ground;
}

std::shared_ptr<const Surroundings> surroundings_of(const Scenario& scenario) {
    return std::make_shared<const Surroundings>(scenario.road, scenario.conditions);
}

const Surroundings& or_open_ground(const std::shared_ptr<const Surroundings>& surroundings) {
    static const Surroundings open_ground;
    return surroundings ? *surroundings : open_ground;
}

}  // namespace nearmiss
