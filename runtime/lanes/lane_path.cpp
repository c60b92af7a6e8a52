#include "runtime/lanes/lane_path.h"

#include <algorithm>

#include "runtime/lanes/lane_networks.h"

namespace nearmiss {

std::vector<int> lanes_through(const LaneGraph& graph, std::vector<int> core, double behind, double ahead,
                               const std::function<double(int lane)>& cost_ahead) {
    for (const bool forwards : {false, true}) {
        const GraphLanes lanes{graph, forwards};
        const auto cost = [&](int lane) {
            return forwards && cost_ahead ? cost_ahead(lane) : std::abs(graph.lanes[lane].centre.turn());
        };
        LaneWalker walker(lanes, {forwards ? core.back() : core.front()}, cheapest(cost));
        for (double left = forwards ? ahead : behind;
             left > 0 && walker.next_lane() && std::ranges::count(core, walker.lane()) == 0;
             left -= lanes.length(walker.lane()))
            core.insert(forwards ? core.end() : core.begin(), walker.lane());
    }
    return core;
}

CentreLine centre_line_of(const LaneGraph& graph, std::span<const int> lanes) {
    // Lanes meet only roughly, and a shorter step across a joint could point anywhere.
    constexpr double least_step = 0.3;
    std::vector<Vec2> points;
    std::vector<double> z;
    for (const int index : lanes) {
        const GraphLane& lane = graph.lanes[index];
        for (std::size_t i = 0; i < lane.centre.points().size(); ++i) {
            if (!points.empty() && distance(points.back(), lane.centre.points()[i]) < least_step) continue;
            points.push_back(lane.centre.points()[i]);
            z.push_back(lane.z[i]);
        }
    }
    return {Polyline(std::move(points)), std::move(z)};
}

}  // namespace nearmiss
