#include "runtime/road/edit/passages.h"

#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

/// The arm's lanes that a lane of a connecting road meets, by its own links or else by the junction's.
std::vector<int> lanes_met(const Junction& junction, const Road& road, Contact contact, int lane) {
    std::vector<int> met = links_of(*find_id(lanes_at(road, contact), lane), contact);
    if (!met.empty()) return met;
    for (const Connection& connection : junction.connections) {
        if (connection.connecting != road.id || connection.contact != contact) continue;
        for (const LaneLink& link : connection.lanes) {
            if (link.to == lane) met.push_back(link.from);
        }
    }
    return met;
}

std::size_t index_of(const LaneSection& section, int lane) {
    return find_id(section.lanes, lane) - section.lanes.data();
}

bool meets(const Road& road, Contact contact, int lane, const Mouth& mouth) {
    constexpr double same_place = 0.02, same_heading = 0.005;
    const std::size_t section = section_of(road, contact), index = index_of(road.sections[section], lane);
    const CrossSection cut = cross_section(road, section, s_of(road, contact));
    return distance(cut.point(cut.middle(index)), mouth.pose.position) < same_place &&
           std::abs(cut.width(index) - mouth.width) < 2 * same_place &&
           std::abs(std::sin(cut.reference.heading - mouth.pose.heading)) < same_heading;
}

/// Without its ends. `run` has the lane's id in each section.
Passage passage_along(const Road& road, const std::vector<int>& run) {
    constexpr double spacing = 1;
    Passage passage{.lane = *find_id(road.sections.front().lanes, run.front()), .road = road.id};
    passage.along = runs_along(road, passage.lane);
    for (std::size_t i = 0; i < run.size(); ++i) {
        const std::size_t index = index_of(road.sections[i], run[i]);
        for (const CrossSection& cut : cross_sections(road, i, spacing))
            passage.line.add(cut.point(cut.middle(index)), cut.z_at(cut.middle(index)));
    }
    if (!passage.along) {
        std::ranges::reverse(passage.line.points);
        std::ranges::reverse(passage.line.z);
    }
    for (const Signal& signal : road.signals) {
        if (std::ranges::count(signal.lanes, run[section_at(road, signal.s)]) > 0)
            passage.signals.push_back({signal.id, signal.control,
                                       passage.along ? signal.s : road.length() - signal.s,
                                       pose_at(road, signal.s) * Vec2{0, signal.t}});
    }
    return passage;
}

void take_apart(const Junction& junction, const Road& road, const std::set<End>& touched,
                JunctionPlan& plan) {
    const auto end_of = [&](Contact contact) {
        const RoadLink link = link_at(road, contact).value_or(RoadLink());
        return End{link.id, link.contact.value_or(Contact::start)};
    };
    const End first = end_of(Contact::start), last = end_of(Contact::end);
    if (!plan.arm(first) || !plan.arm(last)) return;
    // Also a lane that does not pass right through has to meet the arm that it is linked to.
    for (const auto& [contact, end] : {std::pair(Contact::start, first), {Contact::end, last}}) {
        for (const Lane& lane : lanes_at(road, contact)) {
            for (const int met :
                 touched.contains(end) ? lanes_met(junction, road, contact, lane.id) : std::vector<int>()) {
                const Mouth* mouth = plan.mouth({end, met});
                if (met == 0 || (mouth && !meets(road, contact, lane.id, *mouth)))
                    plan.stale_roads.insert(road.id);
            }
        }
    }
    for (const Lane& lane : road.sections.front().lanes) {
        std::vector<int> run{lane.id};
        while (run.size() < road.sections.size())
            run.push_back(lane_beyond(road, run.size() - 1, run.back(), Contact::end));
        if (run.back() == 0) continue;
        Passage passage = passage_along(road, run);
        for (const int before : lanes_met(junction, road, Contact::start, run.front())) {
            for (const int after : lanes_met(junction, road, Contact::end, run.back())) {
                passage.from = {first, before};
                passage.to = {last, after};
                if (!passage.along) std::swap(passage.from, passage.to);
                plan.passages.push_back(passage);
            }
        }
    }
}

}  // namespace

const Arm* JunctionPlan::arm(const End& end) const {
    const auto found = std::ranges::find(arms, end, &Arm::end);
    return found == arms.end() ? nullptr : &*found;
}

const Mouth* JunctionPlan::mouth(const PassageEnd& end) const {
    return arm(end.end)->mouth(end.lane);
}

void JunctionPlan::remove_if(const std::function<bool(const Passage&)>& test) {
    std::erase_if(passages, [&](const Passage& passage) {
        const bool goes = test(passage);
        if (goes) stale_roads.insert(passage.road);
        return goes;
    });
}

JunctionPlan plan_of(const RoadNetwork& network, const std::string& junction, const std::set<End>& touched) {
    JunctionPlan plan{arms_of(network, junction)};
    for (const Road& road : network.roads) {
        if (road.junction == junction) take_apart(*find_id(network.junctions, junction), road, touched, plan);
    }
    return plan;
}

std::set<Turn> turns_from(const RoadNetwork& network, const End& end, std::optional<int> lane) {
    std::set<Turn> turns;
    if (what_meets(network, end) != Meets::junction) return turns;
    const JunctionPlan plan = plan_of(network, link_at(road_named(network, end.road), end.contact)->id);
    for (const Passage& passage : plan.passages) {
        if (passage.is_driving() && passage.from == PassageEnd{end, lane.value_or(passage.from.lane)})
            turns.insert(turn_between(*plan.arm(end), *plan.arm(passage.to.end)));
    }
    return turns;
}

}  // namespace nearmiss::road_edit
