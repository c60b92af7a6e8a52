#include "runtime/road/faults.h"

#include <set>

#include "runtime/core/phrase.h"
#include "runtime/road/lane_joints.h"
#include "runtime/road/reference_line.h"

namespace nearmiss {
namespace {

constexpr double most_curve_gap = 0.01;
constexpr double most_kink = 0.01;
constexpr double most_lane_gap = 0.05;

void check_road(const Road& road, std::vector<RoadFault>& faults) {
    for (std::size_t i = 1; i < road.curves.size(); ++i) {
        const Pose end = pose_at(road.curves[i - 1], road.curves[i - 1].length), start = road.curves[i].start;
        if (distance(end.position, start.position) > most_curve_gap ||
            std::abs(wrap_angle(end.heading - start.heading)) > most_kink)
            faults.push_back({fmt::format(phrase("road {} has a gap or a kink"), road.id), start.position});
    }
    if (!road.junction.empty() && !(road.predecessor && road.successor))
        faults.push_back({fmt::format(phrase("road {} ends inside its junction"), road.id),
                          road.curves.front().start.position});
}

struct Mouth {
    const Lane& lane;
    Vec2 middle;
    double width = 0;
    bool is_exit = false;
};

Mouth mouth_at(const RoadNetwork& network, const LaneEnd& end) {
    const auto [index, section, lane] = end.place;
    const Road& road = network.roads[index];
    const CrossSection cut = cross_section(
        road, section, end.contact == Contact::start ? road.sections[section].s : section_end(road, section));
    const Lane& own = road.sections[section].lanes[lane];
    return {own, cut.point(cut.middle(lane)), cut.width(lane),
            runs_along(road, own) == (end.contact == Contact::end)};
}

}  // namespace

std::vector<RoadFault> faults_of(const RoadNetwork& network) {
    std::vector<RoadFault> faults;
    for (const Road& road : network.roads) check_road(road, faults);
    std::set<std::pair<LaneIndex, LaneIndex>> seen;
    for (const auto& [from, to] : lane_joints(network)) {
        const Mouth a = mouth_at(network, from), b = mouth_at(network, to);
        if (a.lane.type != LaneType::driving || b.lane.type != LaneType::driving ||
            !seen.insert(std::minmax(from.place, to.place)).second)
            continue;
        const std::string& road = network.roads[from.place.road].id;
        // Where a lane widens or splits, it is enough that one lies within the other.
        const double gap = distance(a.middle, b.middle) - std::abs(a.width - b.width) / 2;
        if (gap > most_lane_gap)
            faults.push_back(
                {fmt::format(phrase("lane {} of road {} ends {:.2f} m from the next"), a.lane.id, road, gap),
                 a.middle});
        if (a.is_exit == b.is_exit && a.lane.flow == Flow::usual && b.lane.flow == Flow::usual)
            faults.push_back(
                {fmt::format(phrase("lane {} of road {} leads against the traffic"), a.lane.id, road),
                 a.middle});
    }
    return faults;
}

}  // namespace nearmiss
