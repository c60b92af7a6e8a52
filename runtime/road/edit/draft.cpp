#include "runtime/road/edit/draft.h"

#include "runtime/core/phrase.h"
#include "runtime/road/edit/stations.h"
#include "runtime/road/grow/joining.h"
#include "runtime/road/lane_joints.h"
#include "runtime/road/origins.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

void map_ids(std::vector<int>& ids, const std::function<int(int)>& new_id_of, bool keeps_gone = false) {
    std::ranges::transform(ids, ids.begin(), new_id_of);
    if (!keeps_gone) std::erase(ids, 0);
}

bool comes_from(const RoadNetwork& network, const Junction& junction, const Connection& connection,
                const End& end) {
    if (connection.incoming != end.road) return false;
    const Road* connecting = find_id(network.roads, connection.connecting);
    return connecting && incoming_end(junction, road_named(network, end.road), *connecting,
                                      connection.contact) == end.contact;
}

bool leads_to(const Connection& connection, const End& end) {
    return connection.connecting == end.road && connection.contact == end.contact;
}

/// The id that a lane of one section has in another of the same road, or 0.
int lane_in(const Road& road, std::size_t section, int lane, std::size_t other) {
    for (; section < other; ++section) lane = lane_beyond(road, section, lane, Contact::end);
    for (; section > other; --section) lane = lane_beyond(road, section, lane, Contact::start);
    return lane;
}

/// The stop lines and crossings at a junction's mouth keep their distance from it.
void move_furniture_back(Road& road, Contact contact, double metres, const Road& whole) {
    constexpr double mouth_length = 15;
    const double reach = std::max(metres, std::min(mouth_length, whole.length() / 2));
    const bool at_start = contact == Contact::start;
    const auto moved = [&](double s) {
        if ((at_start ? s : whole.length() - s) > reach) return at_start ? s - metres : s;
        return at_start ? std::min(s, road.length()) : std::max(s - metres, 0.0);
    };
    road.crossings = whole.crossings;
    for (Crossing& crossing : road.crossings) crossing.s = moved(crossing.s);
    road.signals = whole.signals;
    for (Signal& signal : road.signals) {
        const std::size_t old_section = section_at(whole, signal.s);
        signal.s = moved(signal.s);
        const std::size_t section = section_at(whole, signal.s + (at_start ? metres : 0));
        map_ids(signal.lanes, [&](int lane) { return lane_in(whole, old_section, lane, section); });
    }
}

}  // namespace

Draft::Draft(const RoadNetwork& original) : before(original), network(original) {
    std::ranges::for_each(network.roads, mark_origins);
}

FreeIds& Draft::free_ids() {
    if (!free_ids_) free_ids_.emplace(before);
    return *free_ids_;
}

Road& Draft::road(const std::string& id) {
    return network.roads[&road_named(network, id) - network.roads.data()];
}

Road& Draft::ordinary_road(const std::string& id) {
    Road& found = road(id);
    if (!found.junction.empty())
        throw Refusal(
            place_of(found, found.length() / 2),
            phrase("road {} is part of junction {}, which is fitted to its arms; edit one of those"), id,
            found.junction);
    return found;
}

void Draft::redirect(const End& from, const End& to, const std::function<int(int)>& new_id_of) {
    for (Junction& junction : network.junctions) {
        for (Connection& connection : junction.connections) {
            if (comes_from(network, junction, connection, from)) {
                connection.incoming = to.road;
                for (LaneLink& link : connection.lanes) link.from = new_id_of(link.from);
            }
            if (!junction.direct) continue;
            if (leads_to(connection, from)) {
                connection.connecting = to.road;
                for (LaneLink& link : connection.lanes) link.to = new_id_of(link.to);
            }
            std::erase_if(connection.lanes,
                          [](const LaneLink& link) { return link.from == 0 || link.to == 0; });
        }
    }
    for (Road& other : network.roads) {
        for (const Contact contact : {Contact::start, Contact::end}) {
            if (link_at(other, contact) != link_to(from)) continue;
            link_at(other, contact) = link_to(to);
            for (Lane& lane : lanes_at(other, contact))
                map_ids(links_of(lane, contact), new_id_of, !other.junction.empty());
        }
    }
    if (touched.erase(from) > 0) touch(to);
}

void Draft::renumber(Road& road, std::size_t section, const std::function<int(int)>& new_id_of) {
    for (const Contact contact : {Contact::start, Contact::end}) {
        if (section == section_of(road, contact)) {
            redirect({road.id, contact}, {road.id, contact}, new_id_of);
            continue;
        }
        for (Lane& lane : road.sections[contact == Contact::start ? section - 1 : section + 1].lanes)
            map_ids(links_of(lane, opposite(contact)), new_id_of);
    }
    std::vector<Signal> signals;
    for (Signal& signal : road.signals) {
        const bool is_mere_post = signal.lanes.empty();
        if (section_at(road, signal.s) == section) map_ids(signal.lanes, new_id_of);
        if (is_mere_post || !signal.lanes.empty()) signals.push_back(std::move(signal));
    }
    road.signals = std::move(signals);
    std::vector<Lane>& lanes = road.sections[section].lanes;
    for (Lane& lane : lanes) lane.id = new_id_of(lane.id);
    std::erase_if(lanes, [](const Lane& lane) { return lane.id == 0; });
}

void Draft::shorten(const End& end, double metres) {
    Road whole = road(end.road);
    const bool at_start = end.contact == Contact::start;
    const double s = snapped(whole, at_start ? metres : whole.length() - metres);
    if (s <= 0 || s >= whole.length()) return;
    const std::size_t last = split_section(whole, s) - (at_start ? 0 : 1);
    redirect(end, end, [&](int lane) { return lane_in(whole, section_of(whole, end.contact), lane, last); });
    Road& own = road(end.road);
    own = at_start ? part_of(own, s, own.length()) : part_of(own, 0, s);
    for (Lane& lane : lanes_at(own, end.contact)) links_of(lane, end.contact).clear();
    move_furniture_back(own, end.contact, whole.length() - own.length(), whole);
    touch(end);
}

std::string Draft::split(const std::string& id, double s) {
    std::string second_id = new_id();
    redirect({id, Contact::end}, {second_id, Contact::end}, std::identity());
    Road& first = road(id);
    Road second = part_of(first, s, first.length());
    first = part_of(first, 0, s);
    first.successor = RoadLink{second_id, Contact::start};
    second.id = second_id;
    second.predecessor = RoadLink{id, Contact::end};
    network.roads.push_back(std::move(second));
    return second_id;
}

void Draft::merge(const std::string& first, const std::string& second) {
    redirect({second, Contact::end}, {first, Contact::end}, std::identity());
    append(road(first), road(second));
    std::erase_if(network.roads, [&](const Road& each) { return each.id == second; });
}

void Draft::detach(const End& end) {
    std::set<std::string> connecting;
    for (Road& other : network.roads) {
        for (const Contact contact : {Contact::start, Contact::end}) {
            if (link_at(other, contact) != link_to(end)) continue;
            if (!other.junction.empty()) {
                connecting.insert(other.id);
                continue;
            }
            link_at(other, contact).reset();
            for (Lane& lane : lanes_at(other, contact)) links_of(lane, contact).clear();
        }
    }
    for (Junction& junction : network.junctions) {
        std::erase_if(junction.connections, [&](const Connection& connection) {
            return connecting.contains(connection.connecting) || leads_to(connection, end) ||
                   comes_from(network, junction, connection, end);
        });
    }
    Road& own = road(end.road);
    link_at(own, end.contact).reset();
    for (Lane& lane : lanes_at(own, end.contact)) links_of(lane, end.contact).clear();
    std::erase_if(network.roads, [&](const Road& each) { return connecting.contains(each.id); });
    touched.erase(end);
}

void Draft::remove(const std::string& id) {
    for (const Contact contact : {Contact::start, Contact::end}) detach({id, contact});
    std::erase_if(network.roads, [&](const Road& each) { return each.id == id; });
}

std::string Draft::connect(const End& from, const End& to) {
    const auto by_index = [&](const End& end) {
        return RoadEnd{static_cast<std::size_t>(&road(end.road) - network.roads.data()), end.contact};
    };
    std::string id = new_id();
    bridge_with_bend(network, by_index(from), by_index(to), id);
    return id;
}

}  // namespace nearmiss::road_edit
