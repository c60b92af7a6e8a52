#include "plugins/Corpus/Source/roads/site_choice.h"

#include <map>

#include "plugins/Corpus/Source/sumo/simulation.h"

namespace nearmiss::corpus {
namespace {

constexpr double motorway_speed = 22;
constexpr double motorway_radius = 200;
constexpr double town_radius = 100;

double interest_of(const Network& network, const Edge& edge) {
    const GraphLane& lane = network.kerb_lane(edge);
    const bool lights = lane.stop_line && lane.stop_line->control == Control::traffic_light;
    const auto turns = static_cast<double>(edge.successors.size());
    return turns * turns * std::pow(std::min(*lane.speed_limit, motorway_speed), 2) * (lights ? 4 : 1) *
           (edge.in_roundabout ? 30 : 1);
}

}  // namespace

std::vector<Disc> choose_sites(const Network& network, int count, Random random) {
    // A race of exponential clocks draws without replacement, in proportion to interest.
    std::multimap<double, Disc> candidates;
    for (const Edge& edge : network.edges) {
        if (edge.successors.empty()) continue;
        const GraphLane& lane = network.kerb_lane(edge);
        candidates.emplace(-std::log(1 - random.uniform()) / interest_of(network, edge),
                           Disc{lane.centre.points().back(),
                                *lane.speed_limit > motorway_speed ? motorway_radius : town_radius});
    }
    std::vector<Disc> sites;
    for (const auto& [time, site] : candidates) {
        if (std::ssize(sites) == count) break;
        const auto touches = [&](const Disc& other) {
            return distance(site.centre, other.centre) < site.radius + other.radius + 2 * site_margin;
        };
        if (std::ranges::none_of(sites, touches) && !has_flattened_bridge(cropped(network.graph, site)))
            sites.push_back(site);
    }
    return sites;
}

}  // namespace nearmiss::corpus
