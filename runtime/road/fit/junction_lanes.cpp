#include "runtime/road/fit/junction_lanes.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "runtime/road/fit/lane_relations.h"

namespace nearmiss::fit {
namespace {

/// Longer lanes that cross are bridges, and longer ones that merge are ramps.
constexpr double longest_connector = 60;
constexpr double shortest_road_between_junctions = 12;

using Links = std::vector<int> GraphLane::*;

bool runs_over(const GraphLane& lane, const GraphLane& other) {
    if (lane.centre.length() > longest_connector) return false;
    const int steps = std::max(2, static_cast<int>(lane.centre.length()));
    for (int step = 1; step < steps; ++step) {
        if (lies_on(lane, lane.centre.length() * step / steps, other)) return true;
    }
    return false;
}

bool linked(const GraphLane& lane, int other) {
    return std::ranges::count(lane.successors, other) + std::ranges::count(lane.predecessors, other) > 0;
}

/// Whether following `links` from `start` through junction lanes comes to a lane of a road.
bool reaches_a_road(const LaneGraph& graph, int start, Links links) {
    std::set<int> seen{start};
    for (std::vector<int> open{start}; !open.empty();) {
        const GraphLane& lane = graph.lanes[open.back()];
        open.pop_back();
        if (!lane.in_junction) return true;
        for (const int next : lane.*links) {
            if (seen.insert(next).second) open.push_back(next);
        }
    }
    return false;
}

std::vector<Passage> shortest_ways(const LaneGraph& graph, int lane, Links links) {
    std::vector<Passage> passages;
    std::set<int> reached;
    for (std::multimap<double, Passage> open{{0.0, {lane}}}; !open.empty();) {
        const auto shortest = open.extract(open.begin());
        for (const int next : graph.lanes[shortest.mapped().back()].*links) {
            if (!reached.insert(next).second) continue;
            Passage longer = shortest.mapped();
            longer.push_back(next);
            if (graph.lanes[next].in_junction) {
                open.emplace(shortest.key() + graph.lanes[next].centre.length(), std::move(longer));
            } else {
                passages.push_back(std::move(longer));
            }
        }
    }
    return passages;
}

void absorb_short_gaps(LaneGraph& graph) {
    const auto touches_junction = [&](const std::vector<int>& lanes) {
        return std::ranges::any_of(lanes, [&](int lane) { return graph.lanes[lane].in_junction; });
    };
    for (GraphLane& lane : graph.lanes) {
        lane.in_junction |= lane.centre.length() < shortest_road_between_junctions &&
                            touches_junction(lane.predecessors) && touches_junction(lane.successors);
    }
}

}  // namespace

void find_junction_lanes(LaneGraph& graph, bool may_taper) {
    std::vector<std::pair<int, int>> companions;
    for (const auto& [i, j] : nearby_pairs(graph)) {
        GraphLane& a = graph.lanes[i];
        GraphLane& b = graph.lanes[j];
        if (side_by_side(a, b, graph.side, may_taper)) {
            companions.emplace_back(i, j);
        } else if (a.type == b.type && !linked(a, j)) {
            a.in_junction |= runs_over(a, b);
            b.in_junction |= runs_over(b, a);
        }
    }
    absorb_short_gaps(graph);
    // A road ends across its whole width, so the lanes beside a junction lane are in the junction too.
    for (bool spread = true; std::exchange(spread, false);) {
        for (const auto& [i, j] : companions) {
            if (graph.lanes[i].in_junction == graph.lanes[j].in_junction) continue;
            spread = graph.lanes[i].in_junction = graph.lanes[j].in_junction = true;
        }
    }
}

std::set<int> release_dangling_lanes(LaneGraph& graph) {
    std::set<int> released;
    const auto release_unless = [&](auto is_anchored) {
        for (int lane = 0; lane < std::ssize(graph.lanes); ++lane) {
            if (!graph.lanes[lane].in_junction || is_anchored(lane)) continue;
            graph.lanes[lane].in_junction = false;
            released.insert(lane);
        }
    };
    // The outermost first: each gives the lanes behind it a road to lead to.
    release_unless([&](int lane) {
        return !graph.lanes[lane].predecessors.empty() && !graph.lanes[lane].successors.empty();
    });
    release_unless([&](int lane) {
        return reaches_a_road(graph, lane, &GraphLane::predecessors) &&
               reaches_a_road(graph, lane, &GraphLane::successors);
    });
    return released;
}

std::vector<Passage> passages_from(const LaneGraph& graph, int lane) {
    return shortest_ways(graph, lane, &GraphLane::successors);
}

std::vector<Passage> passages_of(const LaneGraph& graph) {
    std::vector<Passage> passages;
    std::set<int> passed;
    const auto add = [&](Passage passage) {
        passed.insert(passage.begin(), passage.end());
        passages.push_back(std::move(passage));
    };
    for (int lane = 0; lane < std::ssize(graph.lanes); ++lane) {
        if (!graph.lanes[lane].in_junction) std::ranges::for_each(passages_from(graph, lane), add);
    }
    for (int lane = 0; lane < std::ssize(graph.lanes); ++lane) {
        if (!graph.lanes[lane].in_junction || passed.contains(lane)) continue;
        std::vector<Passage> back = shortest_ways(graph, lane, &GraphLane::predecessors);
        const std::vector<Passage> onward = passages_from(graph, lane);
        if (back.empty() || onward.empty()) continue;
        Passage passage(back.front().rbegin(), back.front().rend() - 1);
        passage.insert(passage.end(), onward.front().begin(), onward.front().end());
        add(std::move(passage));
    }
    return passages;
}

}  // namespace nearmiss::fit
