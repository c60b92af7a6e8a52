#include "runtime/core/phrase.h"
#include "runtime/road/edit/arms.h"
#include "runtime/road/edit/lane_runs.h"
#include "runtime/road/edit/operations.h"
#include "runtime/road/edit/rules.h"
#include "runtime/road/edit/stations.h"

namespace nearmiss::road_edit {
namespace {

bool leads_on_to(const Road& first, const Road& second) {
    return first.successor == RoadLink{second.id, Contact::start} && &first != &second &&
           first.side == second.side;
}

void remove_junction(Draft& draft, const std::string& id) {
    for (const End& end : ends_at(draft.network, id)) {
        set_control(draft, end, Control::none);
        draft.detach(end);
    }
    std::erase_if(draft.network.roads, [&](const Road& road) { return road.junction == id; });
    std::erase_if(draft.network.junctions, [&](const Junction& junction) { return junction.id == id; });
}

/// A junction that has lost an arm goes if nothing passes it, and becomes plain road if one road does.
void settle_junction(Draft& draft, const std::string& id) {
    const Junction* junction = find_id(draft.network.junctions, id);
    if (!junction) return;
    const std::vector<Arm> arms = arms_of(draft.network, id);
    if (arms.size() < 2 || junction->connections.empty()) return remove_junction(draft, id);
    if (junction->direct) return;
    if (arms.size() > 2 || turn_between(arms[0], arms[1]) != Turn::straight ||
        arms[0].in.empty() != arms[1].out.empty() || arms[0].out.empty() != arms[1].in.empty()) {
        draft.rearranged.insert(id);
        for (const Arm& arm : arms) draft.touch(arm.end);
        return;
    }
    remove_junction(draft, id);
    End from = arms[0].end, to = arms[1].end;
    if (from.contact == Contact::start) std::swap(from, to);
    const std::string between = draft.connect(from, to);
    // The roads of an opened map keep their ids.
    if (!draft.network.opendrive_source.empty() || from.contact == to.contact || from.road == to.road) return;
    draft.merge(from.road, between);
    draft.merge(from.road, to.road);
}

}  // namespace

void perform(Draft& draft, const SplitRoad& edit) {
    const Road& road = draft.ordinary_road(edit.road);
    const double s = snapped(road, checked_s(road, edit.s));
    if (s <= 0 || s >= road.length())
        throw Refusal(place_of(road, s), phrase("road {} ends there already"), road.id);
    const std::string second = draft.split(edit.road, s);
    draft.notes.push_back(fmt::format(phrase("The rest of road {} is now road {}."), edit.road, second));
}

void perform(Draft& draft, const JoinRoads& edit) {
    const Road &road = draft.ordinary_road(edit.road), &other = draft.ordinary_road(edit.other);
    if (leads_on_to(road, other)) return draft.merge(edit.road, edit.other);
    if (leads_on_to(other, road)) return draft.merge(edit.other, edit.road);

    const auto place = [&](const End& end) {
        return place_of(draft.road(end.road), s_of(draft.road(end.road), end.contact));
    };
    const auto gap = [&](const std::pair<End, End>& ends) {
        return distance(place(ends.first), place(ends.second));
    };
    std::vector<std::pair<End, End>> open;
    for (const Contact own : {Contact::end, Contact::start}) {
        for (const Contact theirs : {Contact::start, Contact::end}) {
            const End from{road.id, own}, to{other.id, theirs};
            if (link_at(road, own) == link_to(to))
                throw Refusal(place(from),
                              phrase("roads {} and {} are linked, and cannot be one road since their s runs "
                                     "opposite ways"),
                              road.id, other.id);
            if (from != to && what_meets(draft.network, from) == Meets::nothing &&
                what_meets(draft.network, to) == Meets::nothing)
                open.emplace_back(from, to);
        }
    }
    if (open.empty())
        throw Refusal(place_of(road, road.length() / 2),
                      phrase("roads {} and {} are not linked, and have no two open ends to join"), road.id,
                      other.id);
    // Room for a bend and for tapers.
    constexpr double shortest_link = 20;
    const auto ends = std::ranges::min(open, {}, gap);
    if (const double lacking = shortest_link - gap(ends); lacking > 0) {
        for (const End& end : {ends.first, ends.second})
            draft.shorten(end, std::min(lacking, draft.road(end.road).length()) / 2);
    }
    draft.notes.push_back(
        fmt::format(phrase("The new road is road {}."), draft.connect(ends.first, ends.second)));
}

void perform(Draft& draft, const DeleteRoad& edit) {
    const Road& road = draft.road(edit.road);
    std::set<std::string> junctions;
    for (const auto& link : {road.predecessor, road.successor}) {
        if (link && !link->contact) junctions.insert(link->id);
    }
    for (const Contact contact : {Contact::start, Contact::end}) {
        if (road.junction.empty()) set_control(draft, {edit.road, contact}, Control::none);
    }
    draft.remove(edit.road);
    for (const std::string& junction : junctions) settle_junction(draft, junction);
}

}  // namespace nearmiss::road_edit
