#include "runtime/lanes/road_router.h"

#include <algorithm>

#include "runtime/road/reference_line.h"

namespace nearmiss {
namespace {

/// Of all the trees that are kept: 64 MB.
constexpr std::size_t most_kept_nodes = 4'000'000;

int node_of(const DirectedRoad& road) {
    return 2 * static_cast<int>(road.first) + road.second;
}

DirectedRoad road_of(int node) {
    return {node / 2, node % 2 == 1};
}

}  // namespace

RoadRouter::RoadRouter(const RoadNetwork& network, std::span<const LaneJoint> joints) {
    for (const Road& road : network.roads) {
        for (const bool rising : {false, true}) {
            const auto carries = [&](const Lane& lane) {
                return lane.type == LaneType::driving && runs_along(road, lane) == rising;
            };
            nodes_.push_back({road.length(), std::ranges::any_of(road.sections.front().lanes, carries)});
        }
    }
    for (const auto& [a, b] : joints) {
        if (a.place.road == b.place.road) continue;
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
            std::vector<int>& links = nodes_[node_of({from.place.road, from.contact == Contact::end})].links;
            const int next = node_of({to.place.road, to.contact == Contact::start});
            if (std::ranges::count(links, next) == 0) links.push_back(next);
        }
    }
}

/// Dijkstra's algorithm. The lengths are on the nodes, so the first way to a node is the shortest.
RoadRouter::Tree RoadRouter::searched(int start, bool keeps_to_traffic) const {
    Tree tree(nodes_.size());
    std::multimap<double, int> open;
    const auto leave = [&](int node, const Reached& way) {
        for (const int next : nodes_[node].links) {
            if (tree[next].metres < HUGE_VAL || (keeps_to_traffic && !nodes_[next].has_traffic)) continue;
            tree[next] = way;
            open.emplace(way.metres + nodes_[next].length, next);
        }
    };
    for (leave(start, {0}); !open.empty();) {
        const auto nearest = open.extract(open.begin());
        leave(nearest.mapped(), {nearest.key(), nearest.mapped()});
    }
    return tree;
}

std::shared_ptr<const RoadRouter::Tree> RoadRouter::tree_for(const Query& query) const {
    const std::pair key(node_of(query.from), query.keeps_to_traffic);
    const std::scoped_lock lock(mutex_);
    if (const auto kept = trees_.find(key); kept != trees_.end()) return kept->second;
    if (trees_.size() * nodes_.size() > most_kept_nodes) trees_.clear();
    return trees_[key] = std::make_shared<const Tree>(searched(key.first, key.second));
}

std::optional<RoadRouter::Arrival> RoadRouter::arrival(const Query& query) const {
    const auto tree = tree_for(query);
    const double rising = (*tree)[node_of({query.to, true})].metres,
                 falling = (*tree)[node_of({query.to, false})].metres;
    if (std::min(rising, falling) == HUGE_VAL) return std::nullopt;
    return Arrival{std::min(rising, falling), rising <= falling};
}

std::vector<DirectedRoad> RoadRouter::roads(const Query& query) const {
    const auto end = arrival(query);
    if (!end) return {};
    const auto tree = tree_for(query);
    std::vector<DirectedRoad> roads;
    for (int node = node_of({query.to, end->rising}); node >= 0; node = (*tree)[node].previous)
        roads.push_back(road_of(node));
    roads.push_back(query.from);
    std::ranges::reverse(roads);
    return roads;
}

}  // namespace nearmiss
