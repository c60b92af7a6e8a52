#include "plugins/OpenStreetMap/Source/network.h"

#include "plugins/OpenStreetMap/Source/junctions/connectors.h"
#include "plugins/OpenStreetMap/Source/junctions/controls.h"
#include "plugins/OpenStreetMap/Source/junctions/service_roads.h"
#include "plugins/OpenStreetMap/Source/roads/heights.h"

namespace nearmiss::osm {

RoadNetwork network_of(const Extract& extract, const Region& region, Selection selection, Notes& notes) {
    if (selection.choice == RoadChoice::streets) {
        Notes unused;
        selection.left_out = troublesome_service_ways(streets_of(extract, region, selection, unused));
    }
    StreetGraph graph = streets_of(extract, region, selection, notes);
    const std::vector<Cluster> clusters = find_junctions(graph);
    const StreetIndex index(graph);
    avoid_overlaps(graph, index);
    std::vector<StreetRoad> roads;
    for (const Street& street : graph.streets) {
        if (street.road >= 0) roads.push_back(road_of(street, region));
    }
    set_heights(graph, index, roads, notes);

    Restrictions restrictions(extract, graph, notes);
    std::vector<std::vector<Movement>> movements;
    for (const Cluster& cluster : clusters)
        movements.push_back(movements_of({graph, roads, cluster}, restrictions));
    restrictions.note_unused();
    add_controls(extract, graph, clusters, movements, roads, notes);

    std::vector<fit::Connector> connectors;
    for (int i = 0; i < std::ssize(clusters); ++i) {
        for (fit::Connector& connector : connectors_of({graph, roads, clusters[i]}, movements[i]))
            connectors.emplace_back(std::move(connector)).group = i;
    }
    std::vector<Road> arms;
    for (StreetRoad& each : roads) arms.push_back(std::move(each.road));
    return fit::network_of(std::move(arms), std::move(connectors));
}

}  // namespace nearmiss::osm
