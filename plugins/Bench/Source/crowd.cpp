#include "plugins/Bench/Source/crowd.h"

#include <algorithm>

#include "runtime/app/files.h"
#include "runtime/road/lane_graph.h"

namespace nearmiss::bench {
namespace {

constexpr double car_spacing = 18;
constexpr double car_speed = 8;

std::vector<Actor> crowd_on(const LaneGraph& graph, int count) {
    std::vector<Actor> cars;
    for (const GraphLane& lane : graph.lanes) {
        if (lane.type != LaneType::driving || lane.in_junction) continue;
        for (int i = 0; i < static_cast<int>(lane.centre.length() / car_spacing); ++i) {
            const double s = (i + 0.5) * car_spacing;
            const Pose pose = lane.centre.pose_at(s);
            const ActorState start{pose.position, lane.centre.value_at(lane.z, s), pose.heading, car_speed};
            cars.push_back(
                {fmt::format("car{}", cars.size()), ActorType::car, typical_size(ActorType::car), 0, start});
        }
    }
    if (count < 1 || count > std::ssize(cars))
        throw Error("the map has room for 1 to {} cars, not {}", cars.size(), count);
    const auto junction = std::ranges::find(graph.lanes, true, &GraphLane::in_junction);
    const Vec2 centre =
        junction == graph.lanes.end() ? cars.front().start.position : junction->centre.point_at(0);
    std::ranges::stable_sort(cars, {},
                             [&](const Actor& car) { return distance(car.start.position, centre); });
    cars.resize(count);
    cars.front().id = ego_id;
    return cars;
}

}  // namespace

Scenario crowded_scenario(PluginHost& host, const Job& job) {
    const std::filesystem::path map = job.recipe.at("map").get<std::string>();
    const Scenario opened = open_scenario(host, map.is_absolute() ? map : job.required_data() / map);
    return {opened.road, opened.signals,
            crowd_on(lane_graph_of(opened.road), job.recipe.at("actors").get<int>())};
}

}  // namespace nearmiss::bench
