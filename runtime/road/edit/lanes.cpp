#include "runtime/core/phrase.h"
#include "runtime/road/edit/lane_runs.h"
#include "runtime/road/edit/operations.h"
#include "runtime/road/origins.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

Side side_of(int lane) {
    return lane > 0 ? Side::left : Side::right;
}

double width_of(const Road& road, const LaneAt& lane) {
    return evaluate(lane_of(road, lane).width, lane.s - road.sections[section_at(road, lane.s)].s);
}

/// A driving lane is as wide as those that are there, to 5 cm.
double usual_width(const Road& road, const Range& range, const AddLane& kind) {
    constexpr std::array by_type{3.5, 1.75, 2.0, 2.25, 2.5, 2.0, 1.0};
    static_assert(by_type.size() == names_of(LaneType{}).size());
    constexpr double least_usual = 2.5, most_usual = 4.5;
    for (const Side side : {kind.side, kind.side == Side::left ? Side::right : Side::left}) {
        for (const LaneAt& lane : driving_lanes(road, range, side)) {
            const double width = std::round(20 * width_of(road, lane)) / 20;
            if (kind.type == LaneType::driving && width >= least_usual && width <= most_usual) return width;
        }
    }
    return by_type[static_cast<std::size_t>(kind.type)];
}

void require_usable(double width, LaneType type) {
    const double least = type == LaneType::driving ? narrowest_driving_lane : narrowest_lane;
    if (!(width >= least && width <= widest_lane))
        throw Error("such a lane is {} to {} m wide", least, widest_lane);
}

/// Runs `change` on the road, and then has the posts of its signals keep their places beside the lanes.
void change_lanes(Draft& draft, const Stretch& stretch,
                  const std::function<void(Road&, const Range&)>& change) {
    Road& road = draft.ordinary_road(stretch.road);
    const Road old = road;
    const Range range = range_of(road, stretch);
    change(road, range);
    remove_empty_lanes(draft, road);
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        if (road.sections[i].lanes.empty())
            throw Refusal(place_of(old, road.sections[i].s),
                          phrase("road {} would have no lane left; delete it instead"), road.id);
    }
    for (Signal& signal : road.signals) signal.t = t_after(old, signal.s, signal.t, road, signal.s);
}

LaneAt add_lane(Draft& draft, Road& road, const Range& range, const AddLane& kind) {
    const double width = kind.width.value_or(usual_width(road, range, kind));
    require_usable(width, kind.type);
    const LaneAt lane = insert_lane(draft, road, range, kind);
    set_width(draft, road, range, lane, width, OwnTapers::filled);
    return lane;
}

bool has_driving_lane(const Road& road, const LaneAt& lane, int outwards) {
    const Lane* next = find_id(road.sections[section_at(road, lane.s)].lanes,
                               lane.id + (lane.id > 0 ? outwards : -outwards));
    return next && next->type == LaneType::driving;
}

void set_lane_count(Draft& draft, Road& road, const Range& range, Side side, int count) {
    if (count < 0 || count > max_lanes_on_a_side)
        throw Error("a road has 0 to {} driving lanes on each side", max_lanes_on_a_side);
    const auto has_count = [&](const LaneSection& section) {
        const auto index = static_cast<std::size_t>(&section - road.sections.data());
        return section.s >= range.to || section_end(road, index) <= range.from ||
               count == count_driving_lanes(road, section.s, side);
    };
    if (std::ranges::all_of(road.sections, has_count)) return;

    const double width = usual_width(road, range, {.side = side});
    std::vector<LaneAt> lanes = driving_lanes(road, range, side);
    for (; std::ssize(lanes) > count; lanes.pop_back())
        set_width(draft, road, range, lanes.back(), 0, OwnTapers::filled);
    // From the outside in, since a new lane gives those outside it other ids.
    std::ranges::sort(lanes, std::greater{}, [](const LaneAt& lane) { return std::abs(lane.id); });
    for (const LaneAt& lane : lanes) {
        const auto [first, end] = sections_of(road, range.from, range.to);
        const std::vector<int> run = run_of(road, lane);
        if (run[first] != 0 && run[end - 1] != 0) continue;
        const AddLane kind{.side = side,
                           .is_inner = has_driving_lane(road, lane, 1) && !has_driving_lane(road, lane, -1)};
        set_width(draft, road, range, insert_lane(draft, road, range, kind, lane), width, OwnTapers::filled);
    }
    for (auto have = std::ssize(lanes); have < count; ++have)
        add_lane(draft, road, range, {.side = side, .width = width});
}

/// The last `length` metres before an end, and the side whose traffic heads for it or comes from it.
AddLane lane_at_junction(Draft& draft, const End& end, double length, bool enters) {
    const Road& road = draft.ordinary_road(end.road);
    const Vec2 place = place_of(road, s_of(road, end.contact));
    if (what_meets(draft.network, end) != Meets::junction)
        throw Refusal(place, phrase("road {} has no junction with connecting roads at that end"), road.id);
    if (!(length > 0)) throw Error("a lane needs a length");
    const std::vector<Lane>& lanes = lanes_at(road, end.contact);
    const auto beside = std::ranges::find_if(lanes, [&](const Lane& lane) {
        return lane.type == LaneType::driving &&
               heads_for(road, lane, enters ? end.contact : opposite(end.contact));
    });
    if (beside == lanes.end()) throw Refusal(place, phrase("no traffic on road {} goes that way"), road.id);
    // Short of the other end, so that it has its taper.
    length = std::min(length, road.length() - 1);
    const double from = end.contact == Contact::start ? 0 : road.length() - length;
    return {{road.id, from, from + length}, side_of(beside->id)};
}

}  // namespace

void perform(Draft& draft, const SetLaneCounts& edit) {
    change_lanes(draft, edit.stretch, [&](Road& road, const Range& range) {
        if (edit.right == 0 && edit.left == 0)
            throw Refusal(place_of(road, range.at),
                          phrase("road {} would have no lane left; delete it instead"), road.id);
        if (edit.right) set_lane_count(draft, road, range, Side::right, *edit.right);
        if (edit.left) set_lane_count(draft, road, range, Side::left, *edit.left);
    });
}

void perform(Draft& draft, const AddLane& edit) {
    change_lanes(draft, edit.stretch,
                 [&](Road& road, const Range& range) { add_lane(draft, road, range, edit); });
}

void perform(Draft& draft, const AddTurnLane& edit) {
    if (edit.turn == Turn::straight) throw Error("a turn lane is for turning left, right or round");
    AddLane kind = lane_at_junction(draft, edit.end, edit.length, true);
    const bool keeps_right = draft.road(edit.end.road).side == DrivingSide::right;
    kind.is_inner = edit.turn != (keeps_right ? Turn::right : Turn::left);
    perform(draft, kind);
    const std::vector<Lane>& lanes = lanes_at(draft.road(edit.end.road), edit.end.contact);
    draft.turn_orders.push_back(
        {{edit.end, {edit.turn}, std::ranges::find(lanes, 0, &Lane::origin)->id}, true});
}

void perform(Draft& draft, const AddAccelerationLane& edit) {
    perform(draft, lane_at_junction(draft, edit.end, edit.length, false));
}

void perform(Draft& draft, const RemoveLane& edit) {
    change_lanes(draft, edit.stretch, [&](Road& road, const Range& range) {
        set_width(draft, road, range, lane_named(road, range, edit.lane), 0, OwnTapers::filled);
    });
}

void perform(Draft& draft, const SetLaneWidth& edit) {
    change_lanes(draft, edit.stretch, [&](Road& road, const Range& range) {
        std::vector<LaneAt> lanes = driving_lanes(road, range, Side::right);
        std::ranges::copy(driving_lanes(road, range, Side::left), std::back_inserter(lanes));
        if (edit.lane) lanes = {lane_named(road, range, *edit.lane)};
        for (const LaneAt& lane : lanes) {
            require_usable(edit.width, lane_of(road, lane).type);
            set_width(draft, road, range, lane, edit.width, OwnTapers::kept);
        }
    });
}

void perform(Draft& draft, const SetLaneType& edit) {
    change_lanes(draft, edit.stretch, [&](Road& road, const Range& range) {
        const LaneAt lane = lane_named(road, range, edit.lane);
        if (lane_of(road, lane).type == edit.type) return;
        // Traffic has to merge out of a lane that stops being one, so the new lane grows as the old one
        // fades.
        const bool faces_outwards =
            edit.type == LaneType::driving
                ? !has_driving_lane(road, lane, -1) && has_driving_lane(road, lane, 1)
                : has_driving_lane(road, lane, -1) || !has_driving_lane(road, lane, 1);
        const bool changes_traffic =
            edit.type == LaneType::driving || lane_of(road, lane).type == LaneType::driving;
        if (changes_traffic) {
            const double least = edit.type == LaneType::driving ? narrowest_driving_lane : narrowest_lane;
            if (width_of(road, lane) < least)
                throw Refusal(place_of(road, lane.s),
                              phrase("lane {} of road {} is under {} m wide; widen it first"), lane.id,
                              road.id, least);
            return replace_lane(draft, road, range, lane, edit.type, faces_outwards);
        }
        const auto [first, end] = sections_of(road, range.from, range.to);
        const std::vector<int> run = run_of(road, lane);
        for (std::size_t i = first; i < end; ++i) {
            if (Lane* own = find_id(road.sections[i].lanes, run[i])) own->type = edit.type;
        }
        if (first == 0) draft.touch({road.id, Contact::start});
        if (end == run.size()) draft.touch({road.id, Contact::end});
    });
}

}  // namespace nearmiss::road_edit
