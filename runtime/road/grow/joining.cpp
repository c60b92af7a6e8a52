#include "runtime/road/grow/joining.h"

#include <algorithm>
#include <map>

#include "runtime/road/free_ids.h"
#include "runtime/road/reference_line.h"

namespace nearmiss {
namespace {

constexpr double taper_length = 30;

/// From one value to another, level at both ends.
Profile eased(double from, double to, double length) {
    return {cubic_between(from, 0, to, 0, length)};
}

/// Makes `end` point back at `road`, whose lanes already point at its lanes.
void link_back(RoadNetwork& network, RoadEnd end, Road& road, Contact contact) {
    Road& other = network.roads[end.road];
    const bool at_end = end.contact == Contact::end;
    (contact == Contact::start ? road.predecessor : road.successor) = RoadLink{other.id, end.contact};
    (at_end ? other.successor : other.predecessor) = RoadLink{road.id, contact};
    for (Lane& theirs : (at_end ? other.sections.back() : other.sections.front()).lanes) {
        std::vector<int>& links = at_end ? theirs.successors : theirs.predecessors;
        links.clear();
        for (const Lane& own : road.sections.front().lanes) {
            if (std::ranges::count(contact == Contact::start ? own.predecessors : own.successors, theirs.id) >
                0)
                links.push_back(own.id);
        }
    }
}

/// One side's lanes, from the middle outwards.
std::vector<Lane> lanes_on(const Outlook& outlook, int side) {
    std::vector<Lane> lanes = outlook.section.lanes;
    std::erase_if(lanes, [&](const Lane& lane) { return lane.id * side < 0; });
    std::ranges::sort(lanes, {}, [](const Lane& lane) { return std::abs(lane.id); });
    return lanes;
}

std::vector<Lane> morphed(const std::vector<Lane>& from, const std::vector<Lane>& to, double length) {
    std::vector<Lane> lanes;
    auto next = to.begin();
    const auto open_up_to = [&](auto stop) {
        for (; next != stop; ++next) {
            Lane& lane = lanes.emplace_back(*next);
            lane.width = eased(0, next->width[0].a, length);
            std::swap(lane.predecessors, lane.successors);
        }
    };
    for (Lane lane : from) {
        const auto same = std::ranges::find(next, to.end(), lane.type, &Lane::type);
        lane.width = eased(lane.width[0].a, same == to.end() ? 0 : same->width[0].a, length);
        if (same != to.end()) {
            open_up_to(same);
            lane.successors = (next++)->predecessors;
        }
        lanes.push_back(std::move(lane));
    }
    open_up_to(to.end());
    return lanes;
}

/// Gives `road` the lanes of both ends, and links it to them.
void add_between(RoadNetwork& network, RoadEnd from, RoadEnd to, Road road) {
    const Outlook start = outlook_from(network, from);
    const Outlook end = outlook_from(network, to).turned();
    road.sections = {{0, start.section.centre_marks}};
    std::vector<Lane>& lanes = road.sections.front().lanes;
    for (const int side : {1, -1}) {
        for (int id = 0; Lane& lane : morphed(lanes_on(start, side), lanes_on(end, side), road.length())) {
            lane.id = id += side;
            lanes.push_back(std::move(lane));
        }
    }
    std::ranges::sort(lanes, std::greater{}, &Lane::id);
    link_back(network, from, road, Contact::start);
    link_back(network, to, road, Contact::end);
    network.roads.push_back(std::move(road));
}

fit::Alignment straight_on(const Outlook& outlook, double length) {
    return {{{0, outlook.reference, length}}, {{0, outlook.z, outlook.grade}}};
}

}  // namespace

RoadEnd continue_road(RoadNetwork& network, RoadEnd end, fit::Alignment alignment) {
    const Outlook outlook = outlook_from(network, end);
    Road road{.id = FreeIds(network).next(),
              .side = outlook.side,
              .curves = std::move(alignment.curves),
              .elevation = std::move(alignment.elevation),
              .lane_offset = {{0, outlook.lane_offset}},
              .sections = {outlook.section}};
    link_back(network, end, road, Contact::start);
    network.roads.push_back(std::move(road));
    return {network.roads.size() - 1, Contact::end};
}

void bridge(RoadNetwork& network, RoadEnd from, RoadEnd to) {
    const Outlook start = outlook_from(network, from);
    const Outlook end = outlook_from(network, to).turned();
    // Straight, so that the lanes keep their headings, and the lane offset takes up what lies aside.
    const Vec2 between = inverse(start.reference) * end.reference.position;
    Road road{.id = FreeIds(network).next(),
              .side = start.side,
              .curves = {{0, start.reference, between.x}},
              .elevation = {cubic_between(start.z, start.grade, end.z, end.grade, between.x)},
              .lane_offset = eased(start.lane_offset, end.lane_offset + between.y, between.x)};
    add_between(network, from, to, std::move(road));
}

void bridge_with_bend(RoadNetwork& network, RoadEnd from, RoadEnd to, const std::string& id) {
    const Outlook start = outlook_from(network, from);
    const Outlook end = outlook_from(network, to).turned();
    Road road{.id = id,
              .side = start.side,
              .curves = fit::alignment_between({start.reference}, {end.reference}).curves};
    road.elevation = {cubic_between(start.z, start.grade, end.z, end.grade, road.length())};
    road.lane_offset = eased(start.lane_offset, end.lane_offset, road.length());
    add_between(network, from, to, std::move(road));
}

void close_turn_lanes(RoadNetwork& network) {
    for (const RoadEnd end : open_ends(network)) {
        const Outlook outlook = outlook_from(network, end);
        const int incoming = outlook.side == DrivingSide::right ? 1 : -1;
        const auto driving_on = [&](int side) {
            return std::ranges::count(lanes_on(outlook, side), LaneType::driving, &Lane::type);
        };
        auto surplus = driving_on(incoming) - driving_on(-incoming);
        if (surplus <= 0 || driving_on(-incoming) == 0) continue;
        const RoadEnd tip = continue_road(network, end, straight_on(outlook, taper_length));
        for (const Lane& lane : lanes_on(outlook, incoming)) {
            if (lane.type != LaneType::driving || surplus-- <= 0) continue;
            std::ranges::find(network.roads.back().sections.front().lanes, lane.id, &Lane::id)->width =
                eased(lane.width[0].a, 0, taper_length);
        }
        continue_road(network, tip, straight_on(outlook_from(network, tip), 5));
    }
}

void absorb(RoadNetwork& network, RoadNetwork other, const Pose& world_from_other, double rise) {
    FreeIds free(network);
    std::map<std::string, std::string> roads, junctions, signals;
    const auto rename = [&](std::map<std::string, std::string>& names, std::string& id) {
        if (!names.contains(id)) names[id] = free.next();
        id = names[id];
    };
    for (Road& road : other.roads) {
        rename(roads, road.id);
        if (!road.junction.empty()) rename(junctions, road.junction);
        for (auto* link : {&road.predecessor, &road.successor}) {
            if (*link) rename((*link)->contact ? roads : junctions, (*link)->id);
        }
        for (Signal& signal : road.signals) rename(signals, signal.id);
        for (Curve& curve : road.curves) curve.start = world_from_other * curve.start;
        for (Cubic& piece : road.elevation) piece.a += rise;
        network.roads.push_back(std::move(road));
    }
    for (Junction& junction : other.junctions) {
        rename(junctions, junction.id);
        for (Connection& connection : junction.connections) {
            rename(roads, connection.incoming);
            rename(roads, connection.connecting);
        }
        network.junctions.push_back(std::move(junction));
    }
}

}  // namespace nearmiss
