#include "plugins/OpenStreetMap/Source/junctions/service_roads.h"

#include "plugins/OpenStreetMap/Source/junctions/clusters.h"
#include "runtime/road/fit/disjoint_sets.h"

namespace nearmiss::osm {
namespace {

constexpr double shortest_dead_end = 25;

bool is_service(const Street& street) {
    return std::ranges::all_of(
        street.stretches, [](const Stretch& each) { return each.layout.road_class == RoadClass::service; });
}

/// The streets at nodes of a junction that are there for service roads alone.
void add_crowding(const StreetGraph& graph, const Cluster& cluster, std::set<int>& streets) {
    const auto others_at = [&](Id node) {
        return std::ranges::count_if(graph.ends_at.at(node),
                                     [&](StreetEnd end) { return !is_service(graph.streets[end.street]); });
    };
    const Id chief = std::ranges::max(cluster.nodes, {}, others_at);
    for (const Id node : cluster.nodes) {
        if (node == chief || others_at(node) > 2) continue;
        for (const StreetEnd end : graph.ends_at.at(node)) streets.insert(end.street);
    }
}

}  // namespace

std::set<Id> troublesome_service_ways(StreetGraph graph) {
    // In an extract of a car park or a test track, they are all that there is.
    if (std::ranges::all_of(graph.streets, is_service) || std::ranges::none_of(graph.streets, is_service))
        return {};
    std::set<int> streets;
    for (const Cluster& cluster : find_junctions(graph)) add_crowding(graph, cluster, streets);
    std::erase_if(streets, [&](int index) { return !is_service(graph.streets[index]); });

    const int count = static_cast<int>(graph.streets.size());
    fit::DisjointSets connected(count + 1);
    for (const auto& [node, ends] : graph.ends_at) {
        std::optional<int> last;
        for (const StreetEnd end : ends) {
            if (!streets.contains(end.street))
                connected.join(end.street, std::exchange(last, end.street).value_or(end.street));
            if (!is_service(graph.streets[end.street])) connected.join(end.street, count);
        }
    }
    std::map<Id, int> streets_of_way;
    for (const Street& street : graph.streets) {
        for (const Stretch& stretch : street.stretches) ++streets_of_way[stretch.way];
    }
    std::set<Id> ways;
    for (int i = 0; i < count; ++i) {
        const Street& street = graph.streets[i];
        const bool is_stub = is_service(street) && std::ranges::min(street.junctions) < 0 &&
                             street.length() < shortest_dead_end &&
                             streets_of_way[street.stretches.front().way] == 1;
        if (connected.find(i) == connected.find(count) && !is_stub) continue;
        for (const Stretch& stretch : street.stretches) ways.insert(stretch.way);
    }
    return ways;
}

}  // namespace nearmiss::osm
