#include "models/scene/layout/route.h"

#include "runtime/lanes/lane_networks.h"

namespace nearmiss::scene {

Route route_from(const LaneGraph& graph, LanePoint start, double metres) {
    LaneWalker walker(GraphLanes{graph, metres >= 0}, start,
                      cheapest([&](int lane) { return std::abs(turn_of(graph.lanes[lane])); }));
    std::vector<int> lanes{start.lane};
    const double left = walker.advance(std::abs(metres), [&](int lane) { lanes.push_back(lane); });
    return {walker.point(), std::abs(metres) - left, std::move(lanes)};
}

}  // namespace nearmiss::scene
