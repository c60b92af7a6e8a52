#pragma once

#include "runtime/road/edit/edits.h"

// Looking up roads, their ends, and what those meet.

namespace nearmiss::road_edit {

/// Narrower than this, a lane is the tip of a taper.
inline constexpr double tip_width = 0.05;

/// Null if no item has the id.
template <class Items, class Id>
auto* find_id(Items& items, const Id& id) {
    const auto found = std::ranges::find(items, id, [](const auto& item) -> auto& { return item.id; });
    return found == items.end() ? nullptr : &*found;
}

/// Throws an `Error` that lists roads which do exist.
const Road& road_named(const RoadNetwork& network, const std::string& id);

constexpr Contact opposite(Contact contact) {
    return contact == Contact::start ? Contact::end : Contact::start;
}

inline double s_of(const Road& road, Contact contact) {
    return contact == Contact::start ? 0 : road.length();
}

inline std::size_t section_of(const Road& road, Contact contact) {
    return contact == Contact::start ? 0 : road.sections.size() - 1;
}

auto& link_at(auto& road, Contact contact) {
    return contact == Contact::start ? road.predecessor : road.successor;
}

auto& lanes_at(auto& road, Contact contact) {
    return road.sections[section_of(road, contact)].lanes;
}

auto& links_of(auto& lane, Contact contact) {
    return contact == Contact::start ? lane.predecessors : lane.successors;
}

inline RoadLink link_to(const End& end) {
    return {end.road, end.contact};
}

/// Whether the lane's traffic heads for that end of its road.
bool heads_for(const Road& road, const Lane& lane, Contact contact);

/// The lane's width where its section starts or ends.
double width_at(const Road& road, std::size_t section, const Lane& lane, Contact contact);

/// The id that the lane has in the section beyond that end of its own. 0 if it goes no further on this road.
int lane_beyond(const Road& road, std::size_t section, int lane, Contact contact);

/// The middle of the carriageway, for saying where something is.
Vec2 place_of(const Road& road, double s);

enum class Meets { nothing, road, junction, direct_junction };
Meets what_meets(const RoadNetwork& network, const End& end);

/// The ends of the roads that meet at the junction.
std::vector<End> ends_at(const RoadNetwork& network, const std::string& junction);

}  // namespace nearmiss::road_edit
