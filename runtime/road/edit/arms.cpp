#include "runtime/road/edit/arms.h"

#include <numeric>

#include "runtime/road/profiles.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {

const Mouth* Arm::mouth(int lane) const {
    const auto found = std::ranges::find(mouths, lane, [](const Mouth& each) { return each.lane.id; });
    return found == mouths.end() ? nullptr : &*found;
}

std::vector<const Mouth*> Arm::kerb_lanes(Side which) const {
    std::vector<const Mouth*> lanes;
    for (std::size_t i = 0; i < mouths.size(); ++i) {
        const Mouth& each = mouths[which == Side::left ? i : mouths.size() - 1 - i];
        if (each.lane.type == LaneType::driving) break;
        lanes.insert(lanes.begin(), &each);
    }
    return lanes;
}

Arm arm_of(const RoadNetwork& network, const End& end) {
    const Road& road = road_named(network, end.road);
    const double s = s_of(road, end.contact), inwards = end.contact == Contact::end ? 1 : -1;
    const CrossSection cut = cross_section(road, section_of(road, end.contact), s);
    const double heading = wrap_angle(cut.reference.heading + (inwards > 0 ? 0 : pi));
    const auto [right, left] = carriageway_at(road, s);
    Arm arm{end,
            road.side,
            {cut.point(std::midpoint(right, left)), heading},
            (left - right) / 2,
            inwards * slope_of(road.elevation, s, road.length())};
    const std::vector<Lane>& lanes = lanes_at(road, end.contact);
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        if (cut.width(i) >= tip_width)
            arm.mouths.push_back(
                {lanes[i], {cut.point(cut.middle(i)), heading}, cut.z_at(cut.middle(i)), cut.width(i)});
    }
    if (inwards < 0) std::ranges::reverse(arm.mouths);
    for (const Mouth& mouth : arm.mouths) {
        if (mouth.lane.type != LaneType::driving) continue;
        if (heads_for(road, mouth.lane, end.contact)) arm.in.push_back(mouth.lane.id);
        if (heads_for(road, mouth.lane, opposite(end.contact))) arm.out.push_back(mouth.lane.id);
    }
    std::ranges::reverse(road.side == DrivingSide::right ? arm.out : arm.in);
    return arm;
}

std::vector<Arm> arms_of(const RoadNetwork& network, const std::string& junction) {
    std::vector<Arm> arms;
    for (const End& end : ends_at(network, junction)) arms.push_back(arm_of(network, end));
    Vec2 centre;
    for (const Arm& arm : arms) centre = centre + (1 / static_cast<double>(arms.size())) * arm.pose.position;
    // From a little way up each arm, since mouths may overlap before they are set back.
    constexpr double way_up = 5;
    std::ranges::stable_sort(
        arms, {}, [&](const Arm& arm) { return heading_of(arm.pose * Vec2{-way_up, 0} - centre); });
    return arms;
}

double angle_between(const Arm& from, const Arm& to) {
    if (from.end == to.end) return -from.kerb_sign() * pi;
    return wrap_angle(to.pose.heading + pi - from.pose.heading);
}

Turn turn_between(const Arm& from, const Arm& to) {
    constexpr double least_turn = 36 * pi / 180, u_turn = 155 * pi / 180;
    const double angle = angle_between(from, to);
    if (std::abs(angle) > u_turn) return Turn::u_turn;
    if (std::abs(angle) < least_turn) return Turn::straight;
    return angle > 0 ? Turn::left : Turn::right;
}

}  // namespace nearmiss::road_edit
