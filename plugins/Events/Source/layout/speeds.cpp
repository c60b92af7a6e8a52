#include "plugins/Events/Source/layout/speeds.h"

#include <algorithm>

namespace nearmiss::scene {
namespace {

using enum Deed;

/// `usual`, unless that leaves no room for the asked change of speed.
double before_change(const Part& part, double usual) {
    if (const auto metres = part.asked.number(Key::stop_distance))
        usual = std::min(usual, std::sqrt(2 * usual::hard_braking * *metres));
    const auto to = part.asked.number(Key::final_speed);
    if (!to || (part.does(accelerate) && part.does_any({brake, brake_hard, slow}))) return usual;
    return part.does(accelerate) ? std::clamp(*to - usual::in_a_jam, 0.0, usual)
                                 : std::max(usual, *to + usual::slower_in_conflict);
}

bool slows(const Part& part) {
    return part.does_any({brake, brake_hard, slow, stand, park, spin, lose_control, stop_and_go, pull_over});
}

/// The ego's speed, where another's on its road is given.
std::optional<double> speed_beside(const Request& request, const Part& part, double limit) {
    const auto speed = part.asked.number(Key::speed);
    if (!speed || *speed == 0 || !is_motor_vehicle(type_of(part.kind())) || part.is_at(Where::oncoming) ||
        part.does_any({wrong_way, reverse, pull_out}))
        return std::nullopt;
    if (const auto by = part.asked.number(Key::slower_by)) return *speed + *by;
    if (const auto by = part.asked.number(Key::faster_by)) return std::max(*speed - *by, 0.0);
    const bool is_conflict = request.scene.has(Key::outcome) && !slows(part) && !slows(request.ego());
    if (comes_from_behind(part) && (is_conflict || part.does_any({overtake, filter}) || has_siren(part)))
        return std::min(limit, usual::caught_up_share * *speed);
    const bool is_caught_up = request.ego().does(overtake) || part.does(cut_in) || part.asked.has(Key::ttc) ||
                              (part.is_at(Where::ahead) && (part.deeds().empty() || is_conflict));
    return is_caught_up ? *speed + usual::slower_in_conflict : *speed;
}

double usual_for_ego(const Stage& stage) {
    const Request& request = stage.request;
    const Part& ego = request.ego();
    if (!is_motor_vehicle(type_of(ego.kind())))
        return goes_on_foot(ego) ? usual::walking(ego) : usual::cycling(ego);
    if (facts_in(request.scene).density == Density::jam) return usual::in_a_jam;
    if (stage.way.turns() != 0 || stage.place.facts.layout == Layout::roundabout) return usual::turning;
    double speed = std::min(stage.place.speed_limit, usual::cruising);
    if (stands_at_first(ego)) speed = std::min(speed, usual::moving_off);
    for (const Part& part : request.others()) {
        const Role role = role_of(part, request);
        if (role == Role::across && type_of(part.kind()) != ActorType::animal)
            speed = std::min(speed, usual::near_people);
        if (part.does_any({stop_and_go, filter}) || (part.does(overtake) && turn_of(part) != 0))
            speed = std::min(speed, usual::turning);
        if (role != Role::along) continue;
        if (!part.does(accelerate)) speed = before_change(part, speed);
        if (const auto beside = speed_beside(request, part, speed)) return *beside;
    }
    return speed;
}

double usual_across(const Part& part, const Plan& plan) {
    if (const auto seconds = part.asked.number(Key::duration); seconds && !part.does(hesitate)) {
        // Its line begins and ends a little beyond the road.
        constexpr double margins = 1;
        return (plan.base.way->s_out - margins - plan.base.size.length / 2) / *seconds;
    }
    if (part.kind() == Kind::bicycle) return usual::cycling_across(part);
    return type_of(part.kind()) == ActorType::pedestrian ? usual::walking(part) : usual::animal(part);
}

double usual_at_junction(const Stage& stage, const Part& part, const Plan& plan, double anchors) {
    if (part.does(overtake) && !part.is_at(Where::oncoming)) return anchors + usual::faster_passing(part);
    if (!is_motor_vehicle(type_of(part.kind()))) return usual::cycling(part);
    if (is_free_flowing(stage.place.facts.layout))
        return joins_by_ramp(part, stage.request) ? usual::merging_share(part) * anchors : anchors;
    if (plan.base.way->turns() != 0 || stage.place.facts.layout == Layout::roundabout) return usual::turning;
    return usual::crossing_share(part) * std::min(stage.place.speed_limit, usual::through_junction);
}

double usual_along(const Context& context, const Part& part, const Plan& plan) {
    const Plan& anchor = context.problem.plan(plan.link.anchor);
    const Part& leader = context.part_of(plan.link.anchor);
    const double theirs = std::abs(anchor.cruise);
    const Encounter* encounter = context.encounter_of(plan.base.part);
    const bool is_in_lane = std::abs(plan.offset.value - anchor.offset.value) < anchor.base.size.width / 2;
    if (goes_on_foot(part)) return usual::walking(part);
    if (part.kind() == Kind::bicycle && anchor.base.kind != Kind::bicycle)
        return comes_from_behind(part) ? theirs + usual::faster_passing.gentle
                                       : std::min(usual::cycling(part), usual::slowed_share * theirs + 1);
    if (plan.base.facing != anchor.base.facing || theirs < usual::in_a_jam / 2 || anchor.cruise < 0)
        return std::clamp(theirs, usual::moving_off, usual::cruising);
    if (const auto passer = context.relations.parts[plan.base.part].passer; passer > 0)
        return usual::caught_up_share * theirs;
    const bool strikes = encounter && encounter->striker == plan.base.part;
    if (comes_from_behind(part) || (strikes && !part.is_at(Where::ahead) && is_in_lane)) {
        const bool gains = (!is_in_lane && !part.does(tailgate)) || part.asked.has(Key::ttc) ||
                           (encounter && !slows(leader) && !part.does(accelerate));
        return gains ? theirs + usual::faster_passing(part) : theirs;
    }
    if (part.does_any({cut_in, merge, change_lane}) && !is_in_lane) {
        const bool is_conflict = context.stage.outcome().value_or(Ending::no_contact) != Ending::no_contact;
        return std::max(usual::caught_up_share * theirs,
                        theirs - (is_conflict ? usual::slower_in_conflict : usual::slower_cutting_in));
    }
    const bool just_drives = !slows(part) && !part.does_any({cut_out, drift, weave}) &&
                             !(part.asked.has(Key::headway) && context.stage.outcome() == Ending::no_contact);
    const bool is_caught_up = context.relations.parts[plan.base.part].passer || part.asked.has(Key::ttc) ||
                              (encounter && !slows(part)) ||
                              (just_drives && (context.stage.outcome() || plan.link.is_uncovered ||
                                               part.asked.choice<Vigour>(Key::manner) == Vigour::gentle));
    return is_caught_up && !part.is_at(Where::beside) ? usual::caught_up_share * theirs : theirs;
}

double usual_for(const Context& context, const Part& part, const Plan& plan) {
    const Stage& stage = context.stage;
    if (plan.base.way != plan.road) return usual::u_turning;
    if (takes_turns(stage.request, part)) return usual::turning;
    if (plan.base.part == 0) return usual_for_ego(stage);
    const Plan& anchor = context.problem.plan(plan.link.anchor);
    if (!plan.road->is_on_lanes) return usual_across(part, plan);
    if (plan.link.kind != Link::Kind::along || (plan.road->turns() != 0 && anchor.road->turns() == 0))
        return usual_at_junction(stage, part, plan, std::abs(anchor.cruise));
    const double speed = usual_along(context, part, plan);
    return stands_at_first(part) ? std::min(speed, usual::moving_off) : speed;
}

}  // namespace

void choose_speed(const Context& context, Plan& plan) {
    constexpr double slowest_share = 0.4, fastest_share = 1.6;
    const Request& request = context.stage.request;
    const Part& part = request.parts[plan.base.part];
    const std::vector<Deed> deeds = part.deeds();
    const auto reverses = std::ranges::find(deeds, reverse);
    const bool backs = reverses != deeds.end() && std::none_of(deeds.begin(), reverses, [](Deed deed) {
                           return deed == brake || deed == brake_hard || deed == slow;
                       });
    const double usual = backs ? usual::reversing(part) : before_change(part, usual_for(context, part, plan));
    const double egos = plan.base.part == 0 ? 0 : std::abs(context.problem.plan(0).cruise);
    const auto slower = part.asked.number(Key::slower_by), faster = part.asked.number(Key::faster_by);
    Unknown speed{Unknown::Sort::speed};
    if (const auto asked = part.asked.number(Key::speed)) {
        speed = {speed.sort, *asked};
    } else if (slower || faster) {
        speed = {speed.sort, std::max(egos + faster.value_or(0) - slower.value_or(0), 0.0)};
        speed.key = Key::speed;
    } else {
        const bool is_anchors = plan.base.part > 0 && usual == context.problem.plan(plan.link.anchor).cruise;
        const double value = is_anchors ? usual : std::round(usual / kmh) * kmh;
        // Others' speeds may count from the ego's.
        const bool is_tied =
            plan.base.part == 0 && std::ranges::any_of(request.others(), [](const Part& other) {
                return other.asked.has(Key::slower_by) || other.asked.has(Key::faster_by);
            });
        speed = is_tied || backs ? Unknown{speed.sort, value}
                                 : Unknown{speed.sort, value, slowest_share * value, fastest_share * value};
        speed.key = Key::speed;
    }
    if (backs) speed.value = speed.least = speed.most = speed.usual = -speed.value;
    plan.cruise = speed.value;
    const bool only_stands = stands_at_first(part) && std::ranges::all_of(deeds, [](Deed deed) {
                                 return deed == stand || deed == park || deed == hide || deed == open_door ||
                                        deed == indicate || deed == no_reaction || deed == close_lane;
                             });
    if (only_stands && !part.asked.has(Key::final_speed) && !part.asked.has(Key::rate)) plan.cruise = 0;
    plan.speed = stands_at_first(part) ? Unknown{speed.sort} : speed;
}

}  // namespace nearmiss::scene
