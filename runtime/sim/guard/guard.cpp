#include "runtime/sim/guard/guard.h"

#include <algorithm>

#include "runtime/sim/guard/alternatives.h"
#include "runtime/sim/guard/low_grip.h"

namespace nearmiss::traffic {
namespace {

// Harms, from the least to the worst.
constexpr double tangle_harm = 1;
constexpr double tight_gap_harm = 2;
constexpr double lock_harm = 4;
constexpr double red_light_harm = 10;
constexpr double off_road_harm = 30;
constexpr double collision_base_harm = 100;

constexpr double emergency_braking = 6;
constexpr double hardest_courtesy_braking = 5;
constexpr double pulling_away_share = 0.5;  // Of the manoeuvring speed, gained each second.
constexpr double hardest_cornering = 4.5;
constexpr double hardest_curve_braking = 5;

enum class Blocking { none, in_line, across };

/// How a box stands in the first `metres` of a corridor.
NEARMISS_PORTABLE Blocking blocking_of(const Boxes& corridor, const kernels::OrientedBox& box,
                                       int metres = sweep_steps) {
    constexpr double cosine_in_line = 0.85;
    if (!boxes_overlap(corridor.hull, box)) return Blocking::none;
    for (int metre = 0; metre < metres; ++metre) {
        const kernels::OrientedBox& part = corridor.steps[metre];
        if (boxes_overlap(part, box))
            return part.cos * box.cos + part.sin * box.sin > cosine_in_line ? Blocking::in_line
                                                                            : Blocking::across;
    }
    return Blocking::none;
}

/// Amber is passed unless stopping is easy, and red only if stopping is no longer possible.
NEARMISS_PORTABLE bool has_to_stop(const Agent& agent) {
    if (!agent.stop || !agent.stop->shows_stop()) return false;
    const double braking = agent.stop->light == Light::amber ? smaller(3.0, 0.8 * agent.limits().traction())
                                                             : smaller(7.0, agent.limits().traction());
    return squared(agent.state().speed) <= 2 * braking * (agent.stop->gap + 1);
}

NEARMISS_PORTABLE double red_light_overrun(const Agent& agent, const Sweep& sweep) {
    constexpr double short_of_line = 0.3;
    if (!has_to_stop(agent)) return 0;
    const double room = larger(agent.stop->gap - short_of_line, 1e-3);
    return larger(0.0, sweep.last_s - agent.route.here.s - room);
}

/// How far the first two seconds take the agent's centre off its lanes, if it is on them now.
NEARMISS_PORTABLE double off_road_distance(const RoadView& map, const Agent& agent, const Sweep& sweep) {
    if (agent.route.legs.empty() || agent.route.ends_within(2 * agent.state().speed + 2)) return 0;
    const bool on_foot = goes_on_foot(agent.type);
    const auto outside = [&](Vec2 point) {
        const auto place = map.lane_under({point, agent.state().z},
                                          on_foot ? only(LaneType::sidewalk) : LaneTypes{carriageway});
        return place ? larger(place->outside, 0.0) : double{kernels::road_reach};
    };
    double farthest = 0;
    for (int step = 1; step < 8; step = 2 * step + 1) {
        const Vec2 point{sweep.boxes.steps[step].x, sweep.boxes.steps[step].y};
        const PathPlace place = agent.route.path.locate(point, agent.route.here.s, sweep.last_s + 1);
        // The route itself always counts as road, even across a gap between lanes.
        if (std::abs(place.offset) > (on_foot ? 0.4 : 0.8)) farthest = larger(farthest, outside(point));
    }
    return farthest > 0 && outside(agent.state().position) > 0 ? 0 : farthest;
}

NEARMISS_PORTABLE Action slowed_for_the_road(const Agent& agent, const Encounters& encounters,
                                             Action action) {
    if (goes_on_foot(agent.type)) return action;
    const double allowed =
        agent.grip < 1 ? acceleration_for_low_grip(agent, leader_among(encounters), has_to_stop(agent))
                       : acceleration_for_curves(agent.route, agent.state().speed, hardest_cornering);
    action.acceleration = smaller(action.acceleration, larger(allowed, -hardest_curve_braking));
    return action;
}

}  // namespace

void Guard::expect(int agent, bool is_watched) const {
    const Agent& own = agents_[agent];
    const Action& seen = own.body.effect;
    Outlook& outlook = outlooks_[agent];
    outlook.is_watched = is_watched;
    outlook.spacing = Spacing::usual;
    Sweep sweep;
    if (is_watched) {
        sweep.lay(own, seen, {larger(0.0, -seen.acceleration), false});
        outlook.cruising = sweep.boxes;
        sweep.lay(own, seen, {larger(own.limits().usable(emergency_braking), -seen.acceleration), false});
    } else {
        const Tail tail = stopping_tail(own, seen);
        sweep.lay(own, {-tail.braking, seen.curvature}, tail);
    }
    outlook.stopping = sweep.boxes;
    outlook.corridor.lay_corridor(own, sweep.last_s);
}

void Guard::work_out(int agent, const Action& action, const Tail& tail, Option& option) const {
    const Agent& own = agents_[agent];
    option.action = action;
    option.sweep.lay(own, action, tail);
    option.sweep.pad(own, outlooks_[agent].spacing, option.wide);
    option.off_road = off_road_distance(map_, own, option.sweep);
    option.overrun = red_light_overrun(own, option.sweep);
}

void Guard::want(int agent, const Action& action) const {
    const Agent& own = agents_[agent];
    Outlook& outlook = outlooks_[agent];
    const Action slowed = slowed_for_the_road(own, encounters_[agent], action);
    work_out(agent, slowed, stopping_tail(own, slowed), outlook.wanted);
    outlook.wanted_corridor.lay_corridor(own, outlook.wanted.sweep.last_s);
}

void Guard::prepare(int agent, const Action& wanted) const {
    want(agent, wanted);
    // Keeping clear is the task of whoever follows in one's lane, unless they stand where one's tail swings
    // out.
    const auto follows = [&](const Encounter& encounter) {
        const Agent& other = agents_[encounter.other];
        if (encounter.place.s >= 0 || other.state().speed < 1 ||
            dot(agents_[agent].forward, other.forward) <= 0.5)
            return false;
        const Encounters& theirs = encounters_[encounter.other];
        return std::any_of(theirs.begin(), theirs.end(), [&](const Encounter& mirrored) {
            return mirrored.other == agent && mirrored.in_the_way() && mirrored.clearance < -0.3;
        });
    };
    auto& threats = outlooks_[agent].threats;
    threats.clear();
    for (const Encounter& encounter : encounters_[agent]) {
        if (!follows(encounter)) threats.push_back(encounter.other);
    }
}

double Guard::collision_harm(int agent, const Option& option, double enough) const {
    const Agent& own = agents_[agent];
    const Sweep& sweep = option.sweep;
    const double squeezing_speed =
        outlooks_[agent].spacing == Spacing::squeezing || goes_on_foot(own.type) ? own.limits().creep / 2 : 0;
    const auto harm_to = [&](const Boxes& theirs) {
        if (option.wide.first_overlap(theirs) < 0) return 0.0;
        const int contact = sweep.boxes.first_overlap(theirs);
        // Both grow with speed, so that the least bad token is one that brakes.
        return contact >= 0 ? collision_base_harm + 10 * sweep.speeds[contact] + sweep.speeds[1]
                            : tight_gap_harm + larger(0.0, sweep.speeds[1] - squeezing_speed);
    };
    double harm = 0;
    for (const int other : outlooks_[agent].threats) {
        harm += harm_to(outlooks_[other].stopping);
        if (outlooks_[other].is_watched) harm += harm_to(outlooks_[other].cruising);
        if (harm > enough) break;
    }
    return harm;
}

int Guard::corridor_length(int agent) const {
    return goes_on_foot(agents_[agent].type) ? 3 : int{sweep_steps};
}

/// Whether a vehicle would stop across the corridor, or across that of one of the next in the queue.
bool Guard::is_held_up(int agent, const Boxes* corridor) const {
    constexpr int longest_queue = 3;
    for (int place = 0; place <= longest_queue; ++place) {
        const Encounter* next = nullptr;
        for (const Encounter& encounter : encounters_[agent]) {
            if (goes_on_foot(agents_[encounter.other].type)) continue;
            const Blocking blocking = blocking_of(*corridor, outlooks_[encounter.other].stopping.last());
            if (blocking == Blocking::across) return true;
            if (blocking == Blocking::in_line && encounter.in_the_way() &&
                (!next || encounter.gap < next->gap))
                next = &encounter;
        }
        if (!next) break;
        agent = next->other;
        corridor = &outlooks_[agent].corridor;
    }
    return false;
}

/// A ring of vehicles that wait for each other cannot form as long as no two block each other, and whoever
/// is held up keeps out of the way of crossing traffic. Both are kept to with a margin, so that an agent
/// that overshoots a little has not yet locked.
Guard::Tangle Guard::tangle_of(int agent, const Sweep& sweep, const Boxes* corridor) const {
    const Outlook& own = outlooks_[agent];
    const bool on_foot = goes_on_foot(agents_[agent].type);
    const double margin = own.spacing == Spacing::usual ? 0.3 : 0;
    Boxes laid;
    Tangle tangle = Tangle::none;
    for (const int other : own.threats) {
        const Outlook& theirs = outlooks_[other];
        const bool walker = goes_on_foot(agents_[other].type);
        const auto blocking = [&](const Boxes& mine, double by) {
            return blocking_of(theirs.corridor, grown(mine.last(), by), corridor_length(other));
        };
        const Blocking with_margin = on_foot && walker ? Blocking::none : blocking(sweep.boxes, margin);
        if (with_margin == Blocking::none) continue;
        if (!corridor) laid.lay_corridor(agents_[agent], sweep.last_s);
        if (!corridor) corridor = &laid;
        const auto is_blocked = [&](double by) {
            return blocking_of(*corridor, grown(theirs.stopping.last(), by), corridor_length(agent)) !=
                   Blocking::none;
        };
        if (is_blocked(0) && blocking(sweep.boxes, 0) != Blocking::none) return Tangle::locks;
        const bool enters = !on_foot && !walker && !has_to_stop(agents_[other]) &&
                            with_margin == Blocking::across && blocking(own.stopping, 0) == Blocking::none;
        if (is_blocked(margin) || (enters && is_held_up(agent, corridor))) tangle = Tangle::threatens;
    }
    return tangle;
}

/// No red light, nobody in the next metres, and nobody about to cross them.
bool Guard::is_free_to_go(int agent) const {
    constexpr double crossing_seconds = 5;
    const Agent& own = agents_[agent];
    if (has_to_stop(own)) return false;
    const int room = goes_on_foot(own.type) ? 1 : 4;
    Boxes corridor;
    corridor.lay_corridor(own, own.route.here.s);
    return std::none_of(
        encounters_[agent].begin(), encounters_[agent].end(), [&](const Encounter& encounter) {
            const double speed = agents_[encounter.other].state().speed;
            const bool comes = encounter.conflict && encounter.conflict->own > 0 && speed > 0.5 &&
                               encounter.conflict->other < crossing_seconds * speed;
            return comes ||
                   blocking_of(corridor, outlooks_[encounter.other].stopping.last(), room) != Blocking::none;
        });
}

Guard::Verdict Guard::judge(int agent, const Option& option, const Boxes* corridor, double enough) const {
    Verdict verdict{collision_harm(agent, option, enough)};
    if (option.off_road > 0) verdict.harm += off_road_harm + option.off_road;
    if (option.overrun > 0) verdict.harm += red_light_harm + smaller(option.overrun, red_light_harm);
    verdict.is_urgent = verdict.harm > 0;
    const Tangle tangle = verdict.harm > enough ? Tangle::none : tangle_of(agent, option.sweep, corridor);
    if (tangle != Tangle::none)
        verdict.harm += (tangle == Tangle::locks ? +lock_harm : +tangle_harm) + option.sweep.speeds[1];
    return verdict;
}

std::optional<Action> Guard::overrule(int agent, const Action& wanted, bool has_waited,
                                      bool may_swerve) const {
    const Agent& own = agents_[agent];
    Outlook& outlook = outlooks_[agent];
    if (has_waited && is_free_to_go(agent)) {
        outlook.spacing = Spacing::squeezing;
        want(agent, {larger(wanted.acceleration, pulling_away_share * own.limits().creep), wanted.curvature});
    }
    Option& best = outlook.wanted;
    const Action first = best.action;
    const double first_s = best.sweep.last_s;
    const Verdict verdict = judge(agent, best, &outlook.wanted_corridor, HUGE_VAL);
    double least = verdict.harm;
    if (least > 0) {
        Option option;
        const auto consider = [&](const Action& action, const Tail& tail) {
            // A swerve has to earn its keep: it must avoid a harm, not just lessen it.
            const double enough = least - (action.curvature == first.curvature ? 0.05 : 0.9 * tangle_harm);
            work_out(agent, action, tail, option);
            const double harm = judge(agent, option, nullptr, enough).harm;
            if (harm > enough) return;
            best = option;
            least = harm;
        };
        Alternatives alternatives(first, own, best.off_road > 0 || goes_on_foot(own.type));
        const bool may_steer = may_swerve || best.off_road > 0;
        for (auto action = alternatives.next(); action && least > 0; action = alternatives.next()) {
            if (!may_steer && action->curvature != first.curvature) continue;
            if (verdict.is_urgent || action->acceleration >= -own.limits().usable(hardest_courtesy_braking))
                consider(*action, stopping_tail(own, *action));
        }
        // Where every stop would be in someone's way, driving on may clear it.
        if (least >= collision_base_harm) consider(first, Tail{});
    }
    outlook.stopping = best.sweep.boxes;
    if (best.sweep.last_s == first_s)
        outlook.corridor = outlook.wanted_corridor;
    else
        outlook.corridor.lay_corridor(own, best.sweep.last_s);
    if (best.action.acceleration == wanted.acceleration && best.action.curvature == wanted.curvature)
        return {};
    return best.action;
}

bool Guard::has_room(int agent, const Agent& moved) const {
    const double easy_braking = moved.limits().usable(1.5), headway = 0.7 / std::sqrt(moved.grip);
    return std::none_of(encounters_[agent].begin(), encounters_[agent].end(), [&](const Encounter& seen) {
        const Agent& other = agents_[seen.other];
        const Encounter encounter = encounter_of(moved, other, seen.other);
        const bool heads_there = encounter.conflict && encounter.conflict->other < other.state().speed + 30 &&
                                 std::abs(other.route.here.offset) > 1;
        if (encounter.clearance > 0.3 && !heads_there) return false;
        const bool ahead = encounter.place.s > 0;
        const double gap = std::abs(encounter.place.s) - (moved.size.length + other.size.length) / 2;
        const double behind_speed = ahead ? moved.state().speed : encounter.velocity.x;
        const double closing = larger(0.0, (ahead ? 1 : -1) * (moved.state().speed - encounter.velocity.x));
        return gap < 3 + headway * behind_speed + closing * closing / (2 * easy_braking);
    });
}

}  // namespace nearmiss::traffic
