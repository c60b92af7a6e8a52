#include "runtime/road/edit/rules.h"

#include <limits>

#include "runtime/core/phrase.h"
#include "runtime/road/edit/lane_runs.h"
#include "runtime/road/edit/operations.h"
#include "runtime/road/edit/stations.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::road_edit {
namespace {

/// A sign or light this near to a place is the one for that place.
constexpr double signal_reach = 25;
constexpr double stop_line_setback = 0.5;
constexpr double crossing_setback = 1;

/// The lanes of one entry of `Road::signals` that belong to an approach.
struct Holding {
    std::string road;
    Signal signal;
};

bool is_at_end(const Road& road, const End& end, std::optional<double> s) {
    return !s || std::abs(*s - s_of(road, end.contact)) < signal_reach;
}

/// Some maps have the signals of an arm on the connecting roads that leave it.
std::vector<Holding> holdings_of(const RoadNetwork& network, const End& end, std::optional<double> s) {
    std::vector<Holding> holdings;
    const auto add = [&](const Road& road, Signal signal, Contact towards) {
        const std::vector<Lane>& lanes = road.sections[section_at(road, signal.s)].lanes;
        std::erase_if(signal.lanes, [&](int id) {
            const Lane* lane = find_id(lanes, id);
            return !lane || !heads_for(road, *lane, towards);
        });
        if (!signal.lanes.empty()) holdings.push_back({road.id, std::move(signal)});
    };
    const Road& own = road_named(network, end.road);
    for (const Signal& signal : own.signals) {
        if (std::abs(signal.s - s.value_or(s_of(own, end.contact))) < signal_reach)
            add(own, signal, end.contact);
    }
    if (!is_at_end(own, end, s)) return holdings;
    for (const Road& road : network.roads) {
        for (const Contact contact : {Contact::start, Contact::end}) {
            if (road.junction.empty() || link_at(road, contact) != link_to(end)) continue;
            for (const Signal& signal : road.signals) add(road, signal, opposite(contact));
        }
    }
    return holdings;
}

void remove_signals(Draft& draft, const std::vector<Holding>& holdings) {
    std::set<std::string> idle;
    for (const auto& [road, held] : holdings) {
        idle.insert(held.id);
        std::vector<Signal> kept;
        for (Signal& signal : draft.road(road).signals) {
            const auto is_held = [&](int lane) { return std::ranges::count(held.lanes, lane) > 0; };
            const bool loses =
                signal.id == held.id && signal.s == held.s && std::erase_if(signal.lanes, is_held) > 0;
            if (!loses || !signal.lanes.empty()) kept.push_back(std::move(signal));
        }
        draft.road(road).signals = std::move(kept);
    }
    for (const Road& road : draft.network.roads) {
        for (const Signal& signal : road.signals) {
            if (!signal.lanes.empty()) idle.erase(signal.id);
        }
    }
    for (Road& road : draft.network.roads)
        std::erase_if(road.signals, [&](const Signal& post) { return idle.contains(post.id); });
}

/// Where traffic that heads for `contact` stops so as to leave the crossing clear.
double before_crossing(const Crossing& crossing, Contact contact) {
    return crossing.s + (contact == Contact::end ? -1 : 1) * (crossing.width / 2 + crossing_setback);
}

/// A signal without an id, which has no lanes if no traffic heads for the end.
Signal signal_for(const Road& road, Contact contact, std::optional<double> wanted) {
    constexpr double crossing_reach = 8, post_from_kerb = 0.5, widest_pavement = 2.5;
    const double margin = std::min(stop_line_setback, road.length() / 2);
    const double onwards = contact == Contact::end ? 1 : -1;
    double s = wanted.value_or(s_of(road, contact));
    for (const Crossing& crossing : road.crossings) {
        const double clear = before_crossing(crossing, contact);
        if (std::abs(crossing.s - s) < crossing_reach && onwards * (s - clear) > 0) s = clear;
    }
    Signal signal{.s = std::clamp(s, margin, road.length() - margin)};
    const std::size_t section = section_at(road, signal.s);
    for (const Lane& lane : road.sections[section].lanes) {
        if ((lane.type == LaneType::driving || lane.type == LaneType::biking) &&
            heads_for(road, lane, contact))
            signal.lanes.push_back(lane.id);
    }
    const CrossSection cut = cross_section(road, section, signal.s);
    const auto [right, left] = carriageway_at(road, signal.s);
    signal.t = (road.side == DrivingSide::right) == (contact == Contact::end)
                   ? std::max(cut.edges.back(), right - widest_pavement) - post_from_kerb
                   : std::min(cut.edges.front(), left + widest_pavement) + post_from_kerb;
    return signal;
}

/// Connecting roads that had the limit of the lane which they lead into keep in step with it.
void carry_limit_into_junction(Draft& draft, const End& end, const Lane& lane, double speed) {
    for (Road& road : draft.network.roads) {
        for (const Contact contact : {Contact::start, Contact::end}) {
            if (road.junction.empty() || link_at(road, contact) != link_to(end)) continue;
            for (const Lane& own : lanes_at(road, contact)) {
                if (std::ranges::count(links_of(own, contact), lane.id) == 0 ||
                    !heads_for(road, own, contact) || own.speed_limit != lane.speed_limit)
                    continue;
                const std::vector<int> run = run_of(road, {s_of(road, contact), own.id});
                for (std::size_t i = 0; i < run.size(); ++i) {
                    if (Lane* each = find_id(road.sections[i].lanes, run[i])) each->speed_limit = speed;
                }
            }
        }
    }
}

}  // namespace

Control control_of(const RoadNetwork& network, const End& end, std::optional<double> s) {
    Control strictest = Control::none;
    for (const Holding& holding : holdings_of(network, end, s))
        strictest = std::max(strictest, holding.signal.control);
    return strictest;
}

void set_control(Draft& draft, const End& end, Control control, std::optional<double> s) {
    remove_signals(draft, holdings_of(draft.network, end, s));
    Signal signal = signal_for(draft.road(end.road), end.contact, s);
    if (control == Control::none || signal.lanes.empty()) return;
    signal.id = draft.new_signal_id();
    signal.control = control;
    draft.road(end.road).signals.push_back(std::move(signal));
}

bool has_lights(const RoadNetwork& network, const std::string& junction) {
    return std::ranges::any_of(ends_at(network, junction), [&](const End& end) {
        return control_of(network, end) == Control::traffic_light;
    });
}

void add_lights(Draft& draft, const std::string& junction) {
    const std::vector<End> ends = ends_at(draft.network, junction);
    bool is_any_new = false;
    for (const End& end : ends) {
        if (control_of(draft.network, end) == Control::traffic_light) continue;
        set_control(draft, end, Control::traffic_light);
        is_any_new |= control_of(draft.network, end) == Control::traffic_light;
    }
    if (!is_any_new) return;
    for (const End& end : ends) {
        for (const Holding& holding : holdings_of(draft.network, end, {}))
            draft.retimed.insert(holding.signal.id);
    }
}

void perform(Draft& draft, const SetLimit& edit) {
    constexpr double lowest_limit = 1 / 3.6;
    if (!(edit.speed >= lowest_limit && edit.speed <= highest_limit))
        throw Error("a speed limit is {:.0f} to {:.0f} km/h", lowest_limit * 3.6, highest_limit * 3.6);
    Road& road = draft.road(edit.stretch.road);
    const Range range = range_of(road, edit.stretch);
    const auto [first, end] = sections_of(road, range.from, range.to);
    const std::vector<int> run =
        edit.lane ? run_of(road, lane_named(road, range, *edit.lane)) : std::vector<int>();
    for (std::size_t i = first; i < end; ++i) {
        for (Lane& lane : road.sections[i].lanes) {
            const bool has_traffic =
                lane.speed_limit || lane.type == LaneType::driving || lane.type == LaneType::biking;
            if (edit.lane ? lane.id != run[i] : !has_traffic) continue;
            for (const Contact contact : {Contact::start, Contact::end}) {
                if (i == section_of(road, contact))
                    carry_limit_into_junction(draft, {road.id, contact}, lane, edit.speed);
            }
            lane.speed_limit = edit.speed;
        }
    }
}

void perform(Draft& draft, const SetMark& edit) {
    Road& road = draft.road(edit.stretch.road);
    const Range range = range_of(road, edit.stretch);
    const std::vector<int> run =
        edit.lane == 0 ? std::vector<int>() : run_of(road, lane_named(road, range, edit.lane));
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        LaneSection& section = road.sections[i];
        const double end = section_end(road, i);
        if (end <= range.from || section.s >= range.to || (edit.lane != 0 && run[i] == 0)) continue;
        std::vector<Mark>& marks =
            edit.lane == 0 ? section.centre_marks : find_id(section.lanes, run[i])->marks;
        const std::vector<Mark> rest =
            marks_between(marks, range.to - section.s, std::numeric_limits<double>::infinity());
        splice(marks, std::max(0.0, range.from - section.s), {{0, edit.type, edit.yellow}});
        if (range.to < end) splice(marks, range.to - section.s, rest);
    }
}

void perform(Draft& draft, const SetControl& edit) {
    const Road& road = draft.ordinary_road(edit.end.road);
    const std::optional<double> s = edit.s ? std::optional(checked_s(road, *edit.s)) : std::nullopt;
    const Signal wanted = signal_for(road, edit.end.contact, s);
    if (wanted.lanes.empty())
        throw Refusal(place_of(road, wanted.s), phrase("no traffic on road {} goes that way"), road.id);
    const Control old = control_of(draft.network, edit.end, s);
    if (old == edit.control && (!s || old == Control::traffic_light)) return;
    if (!is_at_end(road, edit.end, s) || what_meets(draft.network, edit.end) != Meets::junction)
        return set_control(draft, edit.end, edit.control, s);

    const std::string junction = link_at(road, edit.end.contact)->id;
    if (edit.control == Control::traffic_light) return add_lights(draft, junction);
    if (old == Control::traffic_light) {
        for (const End& end : ends_at(draft.network, junction)) {
            std::vector<Holding> lights = holdings_of(draft.network, end, {});
            std::erase_if(lights,
                          [](const Holding& each) { return each.signal.control != Control::traffic_light; });
            remove_signals(draft, lights);
        }
        draft.notes.push_back(fmt::format(phrase("All lights of junction {} were removed."), junction));
    }
    set_control(draft, edit.end, edit.control, s);
}

void perform(Draft& draft, const AddCrossing& edit) {
    constexpr double narrowest = 1, widest = 8, stop_line_reach = 8;
    if (!(edit.width >= narrowest && edit.width <= widest))
        throw Error("a crossing is {} to {} m wide", narrowest, widest);
    Road& road = draft.ordinary_road(edit.road);
    const double half = std::min(edit.width, road.length()) / 2;
    const Crossing crossing{std::clamp(checked_s(road, edit.s), half, road.length() - half), edit.width};
    for (const Crossing& other : road.crossings) {
        if (std::abs(other.s - crossing.s) < (other.width + crossing.width) / 2)
            throw Refusal(place_of(road, other.s), phrase("road {} has a crossing there already"), road.id);
    }
    road.crossings.push_back(crossing);
    // Traffic must not wait on it.
    for (Signal& signal : road.signals) {
        const std::size_t section = section_at(road, signal.s);
        const Lane* lane =
            signal.lanes.empty() ? nullptr : find_id(road.sections[section].lanes, signal.lanes.front());
        if (!lane) continue;
        const bool along = runs_along(road, *lane);
        const double clear = before_crossing(crossing, along ? Contact::end : Contact::start);
        const double past = along ? signal.s - clear : clear - signal.s;
        if (past > 0 && past < crossing.width + stop_line_reach && clear > road.sections[section].s &&
            clear < section_end(road, section))
            signal.s = clear;
    }
}

void perform(Draft& draft, const RemoveCrossing& edit) {
    constexpr double reach = 15;
    Road& road = draft.road(edit.road);
    const auto gap = [s = checked_s(road, edit.s)](const Crossing& crossing) {
        return std::abs(crossing.s - s);
    };
    const auto nearest = std::ranges::min_element(road.crossings, {}, gap);
    if (nearest == road.crossings.end() || gap(*nearest) > reach)
        throw Refusal(place_of(road, edit.s), phrase("road {} has no crossing there"), road.id);
    road.crossings.erase(nearest);
}

void perform(Draft& draft, const SetTurns& edit) {
    const Road& road = draft.ordinary_road(edit.end.road);
    if (what_meets(draft.network, edit.end) != Meets::junction)
        throw Refusal(place_of(road, s_of(road, edit.end.contact)),
                      phrase("road {} has no junction with connecting roads at that end"), road.id);
    draft.touch(edit.end);
    draft.turn_orders.push_back({edit});
}

void perform(Draft& draft, const SetDrivingSide& edit) {
    RoadNetwork& network = draft.network;
    if (std::ranges::all_of(network.roads, [&](const Road& road) { return road.side == edit.side; })) return;
    if (!network.opendrive_source.empty() || std::ranges::any_of(network.junctions, &Junction::direct))
        throw Error("the driving side of an OpenDRIVE map cannot be changed");
    std::erase_if(network.roads, [](const Road& road) { return !road.junction.empty(); });
    std::vector<std::pair<End, Control>> controls;
    for (Junction& junction : network.junctions) {
        junction.connections.clear();
        draft.rearranged.insert(junction.id);
        for (const End& end : ends_at(network, junction.id)) {
            controls.emplace_back(end, control_of(draft.before, end));
            draft.touch(end);
        }
    }
    for (Road& road : network.roads) {
        road.side = edit.side;
        road.signals.clear();
    }
    for (const auto& [end, control] : controls) set_control(draft, end, control);
}

}  // namespace nearmiss::road_edit
