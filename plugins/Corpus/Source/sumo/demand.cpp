#include "plugins/Corpus/Source/sumo/demand.h"

#include <fmt/ranges.h>

#include "plugins/Corpus/Source/sumo/population.h"
#include "plugins/Corpus/Source/sumo/tools.h"

namespace nearmiss::corpus {
namespace {

constexpr double seconds_per_hour = 3600;
constexpr double motorway_speed = 21;
constexpr double min_route_length = 80;
/// Beyond this many entering lanes, a site's traffic is spread thinner, as they all meet in the middle.
constexpr double max_busy_lanes = 7;

/// Where an edge is in the area, in SUMO's metres along it.
struct Stretch {
    double from = 0;
    double to = 0;
    bool enters = false;
    bool leaves = false;
};

std::map<int, Stretch> stretches_in(const Network& network, const Disc& area) {
    std::map<int, Stretch> stretches;
    for (int i = 0; i < std::ssize(network.edges); ++i) {
        const Edge& edge = network.edges[i];
        const auto& points = network.kerb_lane(edge).centre.points();
        const auto inside = [&](Vec2 point) { return area.contains(point); };
        const auto first = std::ranges::find_if(points, inside);
        if (first == points.end()) continue;
        const auto end = std::find_if_not(first, points.end(), inside);
        const double step = edge.length / (points.size() - 1.0);
        stretches[i] = {step * (first - points.begin()), step * (end - 1 - points.begin()), true,
                        end != points.end()};
    }
    for (const auto& [edge, stretch] : stretches) {
        for (const int next : network.edges[edge].successors) {
            const auto found = stretches.find(next);
            if (!stretch.leaves && found != stretches.end() && found->second.from == 0)
                found->second.enters = false;
        }
    }
    return stretches;
}

template <class Weight>
int weighted_pick(const std::vector<int>& items, Weight weight, Random& random) {
    double left = 0;
    for (const int item : items) left += weight(item);
    left *= random.uniform();
    for (const int item : items) {
        left -= weight(item);
        if (left <= 0) return item;
    }
    return items.back();
}

class SiteTraffic {
public:
    SiteTraffic(Demand& demand, const Network& network, int site, const Disc& area, Random random)
        : demand_(demand),
          network_(network),
          site_(site),
          stretches_(stretches_in(network, area)),
          random_(random) {}

    void add_vehicles(double seconds) {
        std::vector<int> entries;
        double lanes = 0;
        for (const auto& [edge, stretch] : stretches_) {
            if (!stretch.enters) continue;
            entries.push_back(edge);
            lanes += static_cast<double>(network_.edges[edge].lanes.size());
        }
        const double density = random_.uniform();
        const double cyclist_share = random_.chance(0.4) ? random_.uniform(0.03, 0.15) : 0;
        for (const int entry : entries) {
            const bool motorway = limit_of(entry) > motorway_speed;
            const double hourly = (motorway ? std::lerp(300, 1700, density) : std::lerp(130, 620, density)) *
                                  random_.uniform(0.5, 1.5) * std::min(1.0, max_busy_lanes / lanes) *
                                  std::min(1.0, limit_of(entry) / 12) * network_.edges[entry].lanes.size();
            const auto pause = [&] { return -std::log(1 - random_.uniform()) * seconds_per_hour / hourly; };
            for (double time = pause(); time < seconds; time += pause()) {
                const bool cyclist = !motorway && random_.chance(cyclist_share);
                add_vehicle(cyclist ? ActorType::bicycle : random_vehicle_type(heavy_share_, random_), entry,
                            time);
            }
        }
    }

    /// They all set out at once, from anywhere: on foot it would take minutes to fill the site from its edge.
    void add_pedestrians(const Disc& area) {
        std::vector<int> pavements;
        for (const auto& [edge, stretch] : stretches_) {
            if (network_.edges[edge].has_pavement && !stretch.leaves) pavements.push_back(edge);
        }
        if (pavements.empty() || random_.chance(0.35)) return;
        const auto central = [&](int edge) {
            return 1 / (15 + distance(network_.kerb_lane(network_.edges[edge]).centre.points().back(),
                                      area.centre));
        };
        for (int left = random_.integer(2, 11); left > 0; --left)
            add_pedestrian(weighted_pick(pavements, central, random_));
    }

private:
    double limit_of(int edge) const { return network_.kerb_lane(network_.edges[edge]).speed_limit.value(); }

    std::vector<int> random_route(int entry) {
        std::vector<int> route{entry};
        while (!stretches_.at(route.back()).leaves) {
            std::vector<int> choices;
            for (const int next : network_.edges[route.back()].successors) {
                if (stretches_.contains(next) && std::ranges::count(route, next) == 0)
                    choices.push_back(next);
            }
            if (choices.empty()) break;
            // An edge is listed once for each lane that leads to it, so wide roads draw more traffic too.
            route.push_back(weighted_pick(choices, [&](int edge) { return limit_of(edge); }, random_));
        }
        return route;
    }

    /// False for a route that is too short to matter, or that would end in the middle of the road.
    bool is_through_route(const std::vector<int>& route) const {
        double length = 0;
        for (const int edge : route) length += stretches_.at(edge).to - stretches_.at(edge).from;
        const auto inside = [&](int edge) { return stretches_.contains(edge); };
        return length > min_route_length &&
               (stretches_.at(route.back()).leaves ||
                std::ranges::none_of(network_.edges[route.back()].successors, inside));
    }

    std::string ids_of(const std::vector<int>& edges) const {
        std::vector<std::string_view> ids;
        for (const int edge : edges) ids.push_back(network_.edges[edge].id);
        return fmt::to_string(fmt::join(ids, " "));
    }

    pugi::xml_node depart(const char* element, ActorType type, double time) {
        const std::string id = std::to_string(demand_.travellers.size());
        const Actor actor{.id = id, .type = type, .size = random_size(type, random_)};
        demand_.travellers[id] = {site_, actor};
        add_driver(demand_.types, actor, pace_, random_);
        const auto departure = demand_.departures.emplace(time, pugi::xml_document());
        return add_element(departure->second, element, {{"id", id}, {"type", id}, {"depart", time}});
    }

    void add_vehicle(ActorType type, int entry, double time) {
        constexpr int attempts = 4;
        std::vector<int> route = random_route(entry);
        for (int left = attempts; !is_through_route(route); route = random_route(entry)) {
            if (--left == 0) return;
        }
        const pugi::xml_node vehicle = depart("vehicle", type, time);
        set(vehicle, {"departLane", type == ActorType::bicycle ? "first"
                                    : random_.chance(0.5)      ? "best"
                                                               : "random"});
        set(vehicle, {"departPos", stretches_.at(entry).from});
        set(vehicle, {"departSpeed", "max"});
        set(vehicle, {"arrivalPos", stretches_.at(route.back()).to});
        add_element(vehicle, "route", {{"edges", ids_of(route)}});
        if (random_.chance(stop_share_)) add_stop(vehicle, random_.pick(route));
    }

    /// A delivery or a breakdown, for others to queue behind or to pass.
    void add_stop(pugi::xml_node vehicle, int index) {
        constexpr double run_up = 110;
        const Edge& edge = network_.edges[index];
        const Stretch& stretch = stretches_.at(index);
        const double from = stretch.from + (stretch.enters ? run_up : 30);
        if (from > stretch.to - 10) return;
        add_element(vehicle, "stop",
                    {{"lane", edge.kerb_lane},
                     {"endPos", random_.uniform(from, stretch.to - 10)},
                     {"duration", edge.lanes.size() > 1 ? random_.uniform(10, 60) : random_.uniform(2, 8)}});
        demand_.travellers.at(vehicle.attribute("id").value()).hazard = true;
    }

    void add_pedestrian(int start) {
        constexpr double walk_length = 160;
        std::vector<int> walk{start};
        const double length = network_.edges[start].length;
        const double position = std::max(0.0, length - random_.uniform(15, 95));
        for (double walked = length - position; walked < walk_length;
             walked += network_.edges[walk.back()].length) {
            const auto& choices = network_.edges[walk.back()].walkable;
            if (choices.empty()) return;
            walk.push_back(random_.pick(choices));
        }
        const pugi::xml_node person = depart("person", ActorType::pedestrian, random_.uniform(0, 15));
        set(person, {"departPos", position});
        add_element(person, "walk",
                    {{"edges", ids_of(walk)}, {"arrivalPos", network_.edges[walk.back()].length}});
    }

    Demand& demand_;
    const Network& network_;
    int site_;
    std::map<int, Stretch> stretches_;
    Random random_;
    double pace_ = random_.uniform(0.75, 1.1);
    double heavy_share_ = random_.uniform(0, 0.16);
    double stop_share_ = random_.chance(0.3) ? 0.07 : 0;
};

}  // namespace

void add_traffic(Demand& demand, const Network& network, int site, const Disc& area, double seconds,
                 Random random) {
    SiteTraffic traffic(demand, network, site, area, random);
    traffic.add_vehicles(seconds);
    traffic.add_pedestrians(area);
}

void save_routes(const Demand& demand, const std::filesystem::path& file) {
    pugi::xml_document document;
    pugi::xml_node routes = document.append_child("routes");
    for (const pugi::xml_node type : demand.types) routes.append_copy(type);
    for (const auto& [time, departure] : demand.departures) routes.append_copy(departure.first_child());
    save_xml(document, file);
}

}  // namespace nearmiss::corpus
