#include "runtime/road/grow/road_ends.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "runtime/road/reference_line.h"

namespace nearmiss {
namespace {

constexpr double least_width = 0.05;

std::vector<Mark> mark_at(const std::vector<Mark>& marks, Contact contact) {
    if (marks.empty()) return {};
    Mark mark = contact == Contact::start ? marks.front() : marks.back();
    mark.s = 0;
    return {mark};
}

}  // namespace

std::vector<RoadEnd> open_ends(const RoadNetwork& network) {
    std::set<std::string_view> roads, junctions;
    for (const Road& road : network.roads) roads.insert(road.id);
    for (const Junction& junction : network.junctions) junctions.insert(junction.id);
    std::vector<RoadEnd> ends;
    for (std::size_t index = 0; index < network.roads.size(); ++index) {
        const Road& road = network.roads[index];
        for (const Contact contact : {Contact::start, Contact::end}) {
            const auto& link = contact == Contact::start ? road.predecessor : road.successor;
            if (!road.junction.empty() || (link && (link->contact ? roads : junctions).contains(link->id)))
                continue;
            if (std::ranges::count(outlook_from(network, {index, contact}).section.lanes, LaneType::driving,
                                   &Lane::type) > 0)
                ends.push_back({index, contact});
        }
    }
    return ends;
}

double Outlook::middle_of(const Lane& lane) const {
    double inside = lane.width[0].a / 2;
    for (const Lane& other : section.lanes) {
        if (other.id * lane.id > 0 && std::abs(other.id) < std::abs(lane.id)) inside += other.width[0].a;
    }
    return lane_offset + (lane.id > 0 ? inside : -inside);
}

Pose Outlook::middle() const {
    std::vector<double> middles;
    for (const Lane& lane : section.lanes) {
        if (lane.type == LaneType::driving) middles.push_back(middle_of(lane));
    }
    return middles.empty() ? reference
                           : reference * Pose{{0, std::midpoint(middles.front(), middles.back())}};
}

Outlook Outlook::turned() const {
    Outlook back{reference * Pose{{}, pi}, z, -grade, -lane_offset, section, side};
    std::ranges::reverse(back.section.lanes);
    for (Lane& lane : back.section.lanes) lane.id = -lane.id;
    return back;
}

Outlook outlook_from(const RoadNetwork& network, RoadEnd end) {
    constexpr double step = 0.1;
    const Road& road = network.roads[end.road];
    const bool at_end = end.contact == Contact::end;
    const double s = at_end ? road.length() : 0;
    const std::size_t index = at_end ? road.sections.size() - 1 : 0;
    const LaneSection& section = road.sections[index];
    const CrossSection cut = cross_section(road, index, s);
    const double before = at_end ? s - step : s;
    Outlook outlook{cut.reference,
                    cut.z,
                    (evaluate(road.elevation, before + step) - evaluate(road.elevation, before)) / step,
                    cut.centre,
                    {0, mark_at(section.centre_marks, end.contact)},
                    road.side};
    for (std::size_t i = 0; i < section.lanes.size(); ++i) {
        const Lane& lane = section.lanes[i];
        if (cut.width(i) < least_width) continue;
        outlook.section.lanes.push_back({lane.id,
                                         lane.type,
                                         {{0, cut.width(i)}},
                                         mark_at(lane.marks, end.contact),
                                         {lane.id},
                                         {},
                                         lane.speed_limit,
                                         lane.flow});
    }
    int id = static_cast<int>(
        std::ranges::count_if(outlook.section.lanes, [](const Lane& lane) { return lane.id > 0; }));
    for (Lane& lane : outlook.section.lanes) {
        if (id == 0) --id;
        lane.id = id--;
    }
    return at_end ? outlook : outlook.turned();
}

}  // namespace nearmiss
