#include "runtime/road/edit/ends.h"

#include <numeric>

#include <fmt/ranges.h>

#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {

const Road& road_named(const RoadNetwork& network, const std::string& id) {
    constexpr std::size_t most_named = 12;
    if (const Road* road = find_id(network.roads, id)) return *road;
    std::vector<std::string> ids;
    for (const Road& road : network.roads) {
        if (road.junction.empty()) ids.push_back(road.id);
    }
    if (ids.empty()) throw Error("there is no road {}, nor any other", id);
    if (ids.size() > most_named) {
        ids.resize(most_named);
        ids.emplace_back("…");
    }
    throw Error("there is no road {}; the roads are {}", id, fmt::join(ids, ", "));
}

bool heads_for(const Road& road, const Lane& lane, Contact contact) {
    return lane.flow == Flow::both || runs_along(road, lane) == (contact == Contact::end);
}

double width_at(const Road& road, std::size_t section, const Lane& lane, Contact contact) {
    constexpr double inset = 1e-6;
    const double length = section_end(road, section) - road.sections[section].s;
    return std::max(0.0, evaluate(lane.width, contact == Contact::start ? 0 : std::max(0.0, length - inset)));
}

int lane_beyond(const Road& road, std::size_t section, int lane, Contact contact) {
    const Lane* own = find_id(road.sections[section].lanes, lane);
    if (!own || section == section_of(road, contact)) return 0;
    const std::vector<Lane>& next =
        road.sections[contact == Contact::start ? section - 1 : section + 1].lanes;
    for (const int id : links_of(*own, contact)) {
        if (find_id(next, id)) return id;
    }
    // Some maps link in one direction only.
    const auto back = std::ranges::find_if(next, [&](const Lane& other) {
        return std::ranges::count(links_of(other, opposite(contact)), lane) > 0;
    });
    return back == next.end() ? 0 : back->id;
}

Vec2 place_of(const Road& road, double s) {
    s = std::clamp(s, 0.0, road.length());
    const auto [right, left] = carriageway_at(road, s);
    return pose_at(road, s) * Vec2{0, std::midpoint(right, left)};
}

Meets what_meets(const RoadNetwork& network, const End& end) {
    const auto& link = link_at(road_named(network, end.road), end.contact);
    if (!link) return Meets::nothing;
    if (link->contact) return find_id(network.roads, link->id) ? Meets::road : Meets::nothing;
    const Junction* junction = find_id(network.junctions, link->id);
    if (!junction) return Meets::nothing;
    return junction->direct ? Meets::direct_junction : Meets::junction;
}

std::vector<End> ends_at(const RoadNetwork& network, const std::string& junction) {
    std::vector<End> ends;
    for (const Road& road : network.roads) {
        for (const Contact contact : {Contact::start, Contact::end}) {
            if (road.junction.empty() && link_at(road, contact) == RoadLink{junction})
                ends.push_back({road.id, contact});
        }
    }
    return ends;
}

}  // namespace nearmiss::road_edit
