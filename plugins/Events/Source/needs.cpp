#include "plugins/Events/Source/needs.h"

#include <algorithm>
#include <functional>
#include <set>

#include <fmt/format.h>

#include "plugins/Events/Source/roles.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/request/standard_cases.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

bool any_part(const Request& request, const std::function<bool(const Part&)>& holds) {
    return std::ranges::any_of(request.parts, holds);
}

bool anyone_does(const Request& request, std::initializer_list<Deed> deeds) {
    return any_part(request, [&](const Part& part) { return part.does_any(deeds); });
}

template <class Enum>
void unless_said(Enum& fact, Enum value) {
    if (fact == Enum::unsaid) fact = value;
}

void choose_layout(const Request& request, Needs& needs) {
    Facts& facts = needs.facts;
    const Layout asked = facts.layout;
    const bool is_open = asked == Layout::unsaid || asked == Layout::road || asked == Layout::other;
    const bool at_grade = is_kind_of(asked, Layout::junction) || asked == Layout::roundabout;
    if (any_part(request, [&](const Part& part) { return joins_by_ramp(part, request); })) {
        if (asked != Layout::lane_drop) facts.layout = Layout::merge;
    } else if (needs_junction(request.ego()) || has_role(request, Role::junction)) {
        const bool has_driveway = any_part(
            request, [](const Part& part) { return part.is_at(Where::driveway) || part.does(turn_off); });
        if (!at_grade || asked == Layout::junction)
            facts.layout = has_driveway ? Layout::t_junction : Layout::crossroads;
        if (has_driveway) unless_said(facts.side_road, SideRoad::narrow);
        if (anyone_does(request, {run_red}) && asked != Layout::roundabout) facts.priority = Priority::lights;
        unless_said(facts.priority, anyone_does(request, {take_turns}) ? Priority::stop : Priority::give_way);
    } else if (is_open && !speaks_of_a_junction(facts)) {
        facts.layout =
            anyone_does(request, {spin}) && !request.scene.has(Key::crest) ? Layout::bend : Layout::straight;
    }
    if (!is_open && !is_kind_of(facts.layout, asked) && asked != Layout::straight)
        needs.conflicts.emplace_back(
            "The event cannot happen on the layout that was asked for, so it has another.");
}

int lanes_needed(const Request& request, bool on_left) {
    std::set<int> sides;
    bool any_side = request.ego().does_any({cut_in, cut_out, change_lane}) ||
                    anyone_does(request, {u_turn}) || has_role(request, Role::closure);
    if (const auto towards = request.ego().asked.choice<Towards>(Key::towards);
        towards && request.ego().does(change_lane))
        sides.insert(towards == Towards::left ? 1 : -1);
    for (const Part& part : request.others()) {
        const Role role = role_of(part, request);
        any_side |= role == Role::screen &&
                    (part.is_at(Where::beside) || (!part.does(park) && has_role(request, Role::junction)));
        any_side |= role == Role::junction && is_motor_vehicle(type_of(part.kind())) &&
                    (part.is_at(Where::beside) || part.does_any({cut_in, change_lane}));
        if (role != Role::along || part.is_at(Where::oncoming)) continue;
        const bool uses_other_lane = part.does_any({cut_out, change_lane, filter});
        const auto side = part.asked.choice<Side>(Key::side);
        if (is_in_next_lane(part, request) && side) sides.insert(sign_of(*side, on_left));
        any_side |= is_in_next_lane(part, request) || uses_other_lane;
    }
    return 1 + std::max(static_cast<int>(sides.size()), static_cast<int>(any_side));
}

void choose_lanes(const Request& request, Needs& needs) {
    Facts& facts = needs.facts;
    const int needed = lanes_needed(request, facts.driving_side == Hand::left);
    // On a road with one lane each way, these happen in the oncoming one.
    const bool may_use_oncoming =
        facts.ways != Ways::one_way && needed == 2 &&
        anyone_does(request, {overtake, cut_out, filter, close_lane, pull_over, u_turn});
    if (facts.lanes == Lanes::unsaid) {
        const bool is_wide = facts.setting == Setting::motorway && !has_ramp(facts.layout);
        if (needed > 1 || !is_wide)
            facts.lanes = static_cast<Lanes>(std::max(needed, facts.setting == Setting::motorway ? 2 : 1));
    } else if (static_cast<int>(facts.lanes) < needed && !may_use_oncoming) {
        facts.lanes = static_cast<Lanes>(needed);
        needs.conflicts.push_back(
            fmt::format("The event needs {} lanes in the ego's direction, which contradicts the road that "
                        "was asked for. It has {}.",
                        needed, needed));
    }
    const bool has_oncoming = any_part(request, [](const Part& part) {
        return (part.is_at(Where::oncoming) && !part.does(wrong_way)) ||
               part.does_any({cross_centre, u_turn});
    });
    if (has_oncoming && facts.ways == Ways::one_way)
        needs.conflicts.emplace_back("Oncoming traffic contradicts a one-way road, so the road is two-way.");
    if (has_oncoming) facts.ways = Ways::two_way;
    if (anyone_does(request, {wrong_way}) && facts.setting == Setting::motorway)
        unless_said(facts.ways, Ways::two_way);
    if (facts.setting != Setting::motorway && !has_ramp(facts.layout)) unless_said(facts.ways, Ways::two_way);
}

Setting setting_for(const Request& request, const Needs& needs) {
    const bool is_urban = any_part(request,
                                   [](const Part& part) {
                                       return type_of(part.kind()) == ActorType::pedestrian ||
                                              part.kind() == Kind::bicycle || part.kind() == Kind::dog ||
                                              part.does_any({park, pull_out, reverse, open_door, u_turn});
                                   }) ||
                          ends_standing(request.ego());
    const bool is_rural = any_part(request, [](const Part& part) {
        return part.kind() == Kind::animal || part.is_at(Where::oncoming) ||
               part.does_any({spin, lose_control, leave_road, cross_centre});
    });
    const bool at_grade = is_at_grade(needs.facts.layout);
    if (has_ramp(needs.facts.layout)) return Setting::motorway;
    const double speed =
        request.scene.number(Key::speed_limit)
            .value_or(
                request.ego().asked.number(Key::speed).value_or(is_urban || at_grade ? 0 : needs.top_speed));
    if (speed == 0 && !is_urban && !at_grade)
        return is_rural || needs.facts.lanes == Lanes::one ? Setting::country : Setting::motorway;
    if (speed < 58 / 3.6) return Setting::town;
    return speed < 88 / 3.6 || is_urban || is_rural || at_grade ? Setting::country : Setting::motorway;
}

Furnishing furnishing_of(const Request& request) {
    Furnishing furnishing{.crest = request.scene.has(Key::crest),
                          .cycle_lanes = request.scene.has(Key::cycle_lane),
                          .crossings = request.scene.has(Key::zebra) && !request.has_event() &&
                                       is_kind_of(facts_in(request.scene).layout, Layout::junction),
                          .stops_all = anyone_does(request, {take_turns})};
    for (const Part& part : request.parts) {
        const bool screens = &part != &request.ego() && role_of(part, request) == Role::screen &&
                             !part.is_at(Where::beside) && !part.is_at(Where::oncoming);
        const bool is_hooked = turn_of(request.ego()) != 0 && role_of(part, request) == Role::junction &&
                               !part.is_at(Where::oncoming) && !part.is_at(Where::side_road);
        if (part.kind() == Kind::bicycle)
            furnishing.cycle_lanes |= (part.is_at(Where::kerb) && !part.does(cross)) || is_hooked;
        if (is_motor_vehicle(type_of(part.kind())) && !needs_junction(part))
            furnishing.kerb_lanes |= is_at_kerb(part) || part.does(pull_over) || screens;
    }
    return furnishing;
}

double top_speed_of(Kind kind) {
    const ActorType type = type_of(kind);
    return is_motor_vehicle(type) ? 100 : type == ActorType::pedestrian ? 12 : 25;
}

}  // namespace

Needs needs_of(const Request& request) {
    Needs needs{facts_in(request.scene), furnishing_of(request)};
    Facts& facts = needs.facts;
    if (needs.furnishing.crest) {
        facts.slope = Slope::flat;
        if (facts.layout == Layout::unsaid || facts.layout == Layout::road) facts.layout = Layout::straight;
    }
    needs.has_event = request.has_event();
    if (!needs.has_event) return needs;
    for (const Part& part : request.parts) {
        for (const Key key : {Key::speed, Key::final_speed})
            needs.top_speed = std::max(needs.top_speed, part.asked.number(key).value_or(0));
        needs.longest_gap = std::max(needs.longest_gap, part.asked.number(Key::gap).value_or(0));
    }
    needs.top_speed = std::max(needs.top_speed, request.scene.number(Key::speed_limit).value_or(0));
    choose_layout(request, needs);
    unless_said(facts.setting, setting_for(request, needs));
    choose_lanes(request, needs);
    unless_said(facts.sharpness, Sharpness::gentle);
    unless_said(facts.slope, Slope::flat);
    unless_said(facts.arms, Arms::four);
    if (is_kind_of(facts.layout, Layout::junction)) {
        unless_said(facts.angle, Angle::square);
        unless_said(facts.turn_lanes, Presence::absent);
    }
    if (facts.setting != Setting::motorway && facts.ways != Ways::one_way)
        unless_said(facts.median, Presence::absent);
    facts.origin = Origin::procedural;
    if (facts.layout != Layout::bend) facts.sharpness = Sharpness::unsaid;

    // Whoever counts the vehicles wants those and no more.
    const bool counts = std::ranges::any_of(request.others(), [](const Part& part) {
        return part.asked.has(Key::count) && is_motor_vehicle(type_of(part.kind())) && !part.does(park);
    });
    // So does a report, which names all who had a part in it.
    const bool is_crash = any_part(request, [](const Part& part) {
        return part.asked.has(Key::strikes) || part.does_any({leave_road, lose_control});
    });
    unless_said(facts.density,
                counts || is_crash || needs.furnishing.stops_all ? Density::empty : Density::sparse);
    return needs;
}

Request within_reach(Request request, std::vector<std::string>& not_done) {
    constexpr double gravity = 9.81;
    for (Part& part : request.parts) {
        Fields& asked = part.asked;
        const auto limit = [&](Key key, double least, double most, double instead) {
            const auto value = asked.number(key);
            if (!value || (*value >= least && *value <= most)) return;
            asked.values[key] = *value < least ? least : instead;
            not_done.push_back(fmt::format("A {} of {} is not feasible, so it is {}.", slot_of(key).name,
                                           describe(key, *value), describe(key, asked.values[key])));
        };
        const double top_speed = top_speed_of(part.kind());
        for (const Key key : {Key::speed, Key::final_speed, Key::faster_by})
            limit(key, 0, top_speed, top_speed);
        const auto speed = part.kind() == Kind::cone ? std::nullopt
                           : asked.has(Key::speed)   ? asked.number(Key::speed)
                                                     : request.ego().asked.number(Key::speed);
        if (const auto metres = asked.number(Key::stop_distance);
            metres && speed && *speed * *speed > 2.4 * gravity * *metres) {
            asked.values.erase(Key::stop_distance);
            asked.values[Key::rate] = *speed * *speed / (2 * std::max(*metres, 0.01));
        }
        limit(Key::rate, 0.05, 1.2 * gravity, gravity);
        limit(Key::lateral_speed, 0.1, 4.2, 4.2);
        limit(Key::count, 1, most_in_a_group, most_in_a_group);
        limit(Key::gap, 0, 1000, 1000);
        limit(Key::stop_distance, 0.1, 1000, 1000);
        limit(Key::clearance, 0, 10, 10);
        // A vehicle is still struck when its centre is beside the ego's front.
        const double most_impact =
            is_motor_vehicle(type_of(part.kind())) && impact_is_location(request, part) ? 1.25 : 1;
        limit(Key::impact, 0, most_impact, most_impact);
        for (const Key key : {Key::headway, Key::ttc, Key::pet}) limit(key, 0, 20, 20);
        limit(Key::duration, 0.3, 60, 60);
        limit(Key::start, 0, 60, 60);
    }
    return request;
}

void name_rates_beyond_grip(const Request& request, double grip, std::vector<std::string>& not_done) {
    for (const Part& part : request.parts) {
        const auto rate = part.asked.number(Key::rate);
        if (grip < 1 && rate > traction_for(grip))
            not_done.push_back(fmt::format("A rate of {} is not feasible on this road, whose grip allows {}.",
                                           describe(Key::rate, *rate),
                                           describe(Key::rate, traction_for(grip))));
    }
}

}  // namespace nearmiss::scene
