#include "models/scene/layout/route.h"

#include <algorithm>

namespace nearmiss::scene {
namespace {

/// Ends a walk round a loop of lanes without length.
constexpr std::size_t most_lanes = 200;

}  // namespace

Route route_from(const LaneGraph& graph, LanePoint start, double metres) {
    const bool forward = metres >= 0;
    Route route{.end = start, .lanes = {start.lane}};
    while (true) {
        const GraphLane& lane = graph.lanes[route.end.lane];
        const double room = forward ? lane.centre.length() - route.end.s : route.end.s;
        const double left = std::abs(metres) - route.length;
        const double step = std::min(room, left);
        route.end.s += forward ? step : -step;
        route.length += step;
        const std::vector<int>& onward = forward ? lane.successors : lane.predecessors;
        if (left <= room || onward.empty() || route.lanes.size() >= most_lanes) return route;
        const int next =
            std::ranges::min(onward, {}, [&](int index) { return std::abs(turn_of(graph.lanes[index])); });
        route.end = {next, forward ? 0 : graph.lanes[next].centre.length()};
        route.lanes.push_back(next);
    }
}

}  // namespace nearmiss::scene
