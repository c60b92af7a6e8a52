#include "models/traffic/guard/guard.h"

#include <algorithm>

#include "models/traffic/motion/token.h"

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

int stopping_boxes(int agent) {
    return 2 * agent * sweep_steps;
}
int cruising_boxes(int agent) {
    return (2 * agent + 1) * sweep_steps;
}

kernels::OrientedBox grown(kernels::OrientedBox box, double margin) {
    box.half_length += margin;
    box.half_width += margin;
    return box;
}

enum class Blocking { none, in_line, across };

/// How a box stands in the first `metres` of a corridor.
Blocking blocking_of(const Boxes& corridor, const kernels::OrientedBox& box, int metres = sweep_steps) {
    constexpr double cosine_in_line = 0.85;
    for (const kernels::OrientedBox& part : std::span(corridor).first(metres)) {
        if (!kernels::boxes_overlap(part, box)) continue;
        return part.cos * box.cos + part.sin * box.sin > cosine_in_line ? Blocking::in_line
                                                                        : Blocking::across;
    }
    return Blocking::none;
}

/// Amber is passed unless stopping is easy, and red only if stopping is no longer possible.
bool has_to_stop(const Agent& agent) {
    if (!agent.stop || !agent.stop->shows_stop()) return false;
    const double braking = agent.stop->light == Light::amber ? 3.0 : 7.0;
    return std::pow(agent.state().speed, 2) <= 2 * braking * (agent.stop->gap + 1);
}

double red_light_overrun(const Agent& agent, const Sweep& sweep) {
    constexpr double short_of_line = 0.3;
    if (!has_to_stop(agent)) return 0;
    const double room = std::max(agent.stop->gap - short_of_line, 1e-3);
    return std::max(0.0, sweep.last_s - agent.route.here.s - room);
}

/// How far the first two seconds take the agent's centre off its lanes, if it is on them now.
double off_road_distance(const RoadMap& map, const Agent& agent, const Sweep& sweep) {
    if (agent.route.legs.empty() || agent.route.ends_within(2 * agent.state().speed + 2)) return 0;
    const bool on_foot = goes_on_foot(agent.actor->type);
    const auto outside = [&](Vec2 point) {
        const auto place =
            map.lane_under({point, agent.state().z}, on_foot ? only(LaneType::sidewalk) : carriageway);
        return place ? std::max(place->outside, 0.0) : kernels::road_reach;
    };
    double farthest = 0;
    for (const int step : {1, 3, 7}) {
        const Vec2 point{sweep.boxes[step].x, sweep.boxes[step].y};
        const PathPlace place = agent.route.path.locate(point, agent.route.here.s, sweep.last_s + 1);
        // The route itself always counts as road, even across a gap between lanes.
        if (std::abs(place.offset) > (on_foot ? 0.4 : 0.8)) farthest = std::max(farthest, outside(point));
    }
    return farthest > 0 && outside(agent.state().position) > 0 ? 0 : farthest;
}

/// Every acceleration of the vocabulary with nine steerings, the nearest to `wanted` first.
std::vector<Action> alternatives_to(const Action& wanted, const Agent& agent, bool steering_first) {
    const Limits limits = agent.limits();
    const double speed = agent.state().speed;
    std::vector<double> accelerations{wanted.acceleration};
    for (int bin = 0; bin < token_bins; ++bin) {
        const double acceleration = action_of({centre_of_bin(bin), 0}, speed, limits).acceleration;
        if (acceleration <= limits.acceleration) accelerations.push_back(acceleration);
    }
    std::vector<std::pair<double, Action>> ranked;
    for (const double swerve : {0.0, -0.05, 0.05, -0.15, 0.15, -0.35, 0.35, -0.7, 0.7}) {
        for (const double acceleration : accelerations) {
            const double change = acceleration - wanted.acceleration;
            const double remoteness =
                (change > 0 ? 3 * change : -change) + std::abs(swerve) * (steering_first ? 1.5 : 150);
            ranked.emplace_back(remoteness,
                                Action{acceleration, wanted.curvature + swerve * limits.curvature_at(speed)});
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<Action> actions;
    for (const auto& entry : ranked) actions.push_back(entry.second);
    return actions;
}

Action slowed_for_curves(const Agent& agent, Action action) {
    if (goes_on_foot(agent.actor->type)) return action;
    const double allowed = acceleration_for_curves(agent.route, agent.state().speed, hardest_cornering);
    action.acceleration = std::min(action.acceleration, std::max(allowed, -hardest_curve_braking));
    return action;
}

}  // namespace

Guard::Guard(const RoadMap& map, std::span<const Agent> agents,
             std::span<const std::vector<Encounter>> encounters, kernels::Backend backend)
    : map_(map),
      agents_(agents),
      encounters_(encounters),
      backend_(backend),
      outlooks_(agents.size()),
      boxes_(stopping_boxes(static_cast<int>(agents.size()) + 1)) {
    for (int index = 0; index < std::ssize(agents); ++index) {
        const Agent& agent = agents[index];
        const Tail tail = stopping_tail(agent, agent.body.effect);
        commit(index, sweep_of(agent, {-tail.braking, agent.body.effect.curvature}, tail));
    }
}

void Guard::commit(int agent, const Sweep& sweep) {
    outlooks_[agent].stopping = sweep;
    outlooks_[agent].corridor = corridor_of(agents_[agent], sweep.last_s);
    std::ranges::copy(sweep.boxes, boxes_.begin() + stopping_boxes(agent));
}

void Guard::watch(int agent) {
    const Agent& watched = agents_[agent];
    const Action& seen = watched.body.effect;
    commit(agent, sweep_of(watched, seen, {std::max(emergency_braking, -seen.acceleration), false}));
    const Sweep cruising = sweep_of(watched, seen, {std::max(0.0, -seen.acceleration), false});
    std::ranges::copy(cruising.boxes, boxes_.begin() + cruising_boxes(agent));
    outlooks_[agent].watched = true;
}

/// Keeping clear is the task of whoever follows in one's lane, unless they stand where one's tail swings out.
std::vector<int> Guard::threats_to(int agent) const {
    std::vector<int> threats;
    for (const Encounter& encounter : encounters_[agent]) {
        const std::vector<Encounter>& theirs = encounters_[encounter.other];
        const auto mirrored = std::ranges::find(theirs, agent, &Encounter::other);
        const double angle =
            wrap_angle(agents_[agent].state().heading - agents_[encounter.other].state().heading);
        const bool follows = mirrored != theirs.end() && mirrored->in_the_way() &&
                             mirrored->clearance < -0.3 && encounter.place.s < 0 && std::abs(angle) < pi / 3;
        if (!follows || agents_[encounter.other].state().speed < 1) threats.push_back(encounter.other);
    }
    return threats;
}

double Guard::collision_harm(int agent, const Sweep& sweep, std::span<const int> threats) {
    const int bare = stopping_boxes(static_cast<int>(agents_.size()));
    const int wide = bare + sweep_steps;
    std::ranges::copy(sweep.boxes, boxes_.begin() + bare);
    std::ranges::copy(padded(sweep, agents_[agent].actor->type, outlooks_[agent].spacing),
                      boxes_.begin() + wide);
    std::vector<kernels::SweepPair> pairs;
    for (const int other : threats) {
        pairs.push_back({wide, stopping_boxes(other), sweep_steps});
        if (outlooks_[other].watched) pairs.push_back({wide, cruising_boxes(other), sweep_steps});
    }
    std::vector<int> near(pairs.size());
    kernels::first_overlaps(boxes_, pairs, near, backend_);

    const double squeezing_speed =
        outlooks_[agent].spacing == Spacing::squeezing || goes_on_foot(agents_[agent].actor->type)
            ? agents_[agent].limits().creep / 2
            : 0;
    double harm = 0;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (near[i] < 0) continue;
        const int contact = kernels::find_first_overlap(boxes_.data(), {bare, pairs[i].b, sweep_steps});
        // Both grow with speed, so that the least bad token is one that brakes.
        if (contact >= 0) harm += collision_base_harm + 10 * sweep.speeds[contact] + sweep.speeds[1];
        if (contact < 0) harm += tight_gap_harm + std::max(0.0, sweep.speeds[1] - squeezing_speed);
    }
    return harm;
}

int Guard::corridor_length(int agent) const {
    return goes_on_foot(agents_[agent].actor->type) ? 3 : sweep_steps;
}

/// Whether a vehicle would stop across the corridor, or across that of one of the next in the queue.
bool Guard::is_held_up(int agent, const Boxes& corridor, int queue_length) const {
    const Encounter* next = nullptr;
    for (const Encounter& encounter : encounters_[agent]) {
        if (goes_on_foot(agents_[encounter.other].actor->type)) continue;
        const Blocking blocking = blocking_of(corridor, outlooks_[encounter.other].stopping.boxes.back());
        if (blocking == Blocking::across) return true;
        if (blocking == Blocking::in_line && encounter.in_the_way() && (!next || encounter.gap < next->gap))
            next = &encounter;
    }
    return next && queue_length > 0 &&
           is_held_up(next->other, outlooks_[next->other].corridor, queue_length - 1);
}

/// A ring of vehicles that wait for each other cannot form as long as no two block each other, and whoever
/// is held up keeps out of the way of crossing traffic. Both are kept to with a margin, so that an agent
/// that overshoots a little has not yet locked.
Guard::Tangle Guard::tangle_of(int agent, const Sweep& sweep, std::span<const int> threats) const {
    constexpr int longest_queue = 3;
    const Outlook& own = outlooks_[agent];
    const bool on_foot = goes_on_foot(agents_[agent].actor->type);
    const double margin = own.spacing == Spacing::usual ? 0.3 : 0;
    std::optional<Boxes> corridor;
    Tangle tangle = Tangle::none;
    for (const int other : threats) {
        const Outlook& theirs = outlooks_[other];
        const bool walker = goes_on_foot(agents_[other].actor->type);
        const auto blocking = [&](const Sweep& mine, double by) {
            return blocking_of(theirs.corridor, grown(mine.boxes.back(), by), corridor_length(other));
        };
        if ((on_foot && walker) || blocking(sweep, margin) == Blocking::none) continue;
        if (!corridor) corridor = corridor_of(agents_[agent], sweep.last_s);
        const auto is_blocked = [&](double by) {
            return blocking_of(*corridor, grown(theirs.stopping.boxes.back(), by), corridor_length(agent)) !=
                   Blocking::none;
        };
        if (blocking(sweep, 0) != Blocking::none && is_blocked(0)) return Tangle::locks;
        const bool enters = !on_foot && !walker && !has_to_stop(agents_[other]) &&
                            blocking(sweep, margin) == Blocking::across &&
                            blocking(own.stopping, 0) == Blocking::none;
        if (is_blocked(margin) || (enters && is_held_up(agent, *corridor, longest_queue)))
            tangle = Tangle::threatens;
    }
    return tangle;
}

/// No red light, nobody in the next metres, and nobody about to cross them.
bool Guard::is_free_to_go(int agent) const {
    constexpr double crossing_seconds = 5;
    const Agent& own = agents_[agent];
    if (has_to_stop(own)) return false;
    const int room = goes_on_foot(own.actor->type) ? 1 : 4;
    const Boxes corridor = corridor_of(own, own.route.here.s);
    return std::ranges::none_of(encounters_[agent], [&](const Encounter& encounter) {
        const double speed = agents_[encounter.other].state().speed;
        const bool comes = encounter.conflict && encounter.conflict->own > 0 && speed > 0.5 &&
                           encounter.conflict->other < crossing_seconds * speed;
        const kernels::OrientedBox& stop = outlooks_[encounter.other].stopping.boxes.back();
        return comes || blocking_of(corridor, stop, room) != Blocking::none;
    });
}

Guard::Verdict Guard::judge(int agent, const Sweep& sweep, std::span<const int> threats) {
    Verdict verdict{collision_harm(agent, sweep, threats), off_road_distance(map_, agents_[agent], sweep)};
    if (verdict.off_road > 0) verdict.harm += off_road_harm + verdict.off_road;
    if (const double overrun = red_light_overrun(agents_[agent], sweep); overrun > 0) {
        verdict.harm += red_light_harm + std::min(overrun, red_light_harm);
    }
    verdict.is_urgent = verdict.harm > 0;
    if (const Tangle tangle = tangle_of(agent, sweep, threats); tangle != Tangle::none) {
        verdict.harm += (tangle == Tangle::locks ? lock_harm : tangle_harm) + sweep.speeds[1];
    }
    return verdict;
}

std::optional<Action> Guard::overrule(int agent, const Action& wanted, bool has_waited) {
    const Agent& own = agents_[agent];
    const std::vector<int> threats = threats_to(agent);
    Action first = wanted;
    if (has_waited && is_free_to_go(agent)) {
        first.acceleration = std::max(first.acceleration, pulling_away_share * own.limits().creep);
        outlooks_[agent].spacing = Spacing::squeezing;
    }
    first = slowed_for_curves(own, first);
    Action best = first;
    Sweep best_sweep = sweep_of(own, best, stopping_tail(own, best));
    const Verdict verdict = judge(agent, best_sweep, threats);
    double least = verdict.harm;
    const auto consider = [&](const Action& action, const Tail& tail) {
        const Sweep sweep = sweep_of(own, action, tail);
        const double harm = judge(agent, sweep, threats).harm;
        // A swerve has to earn its keep: it must avoid a harm, not just lessen it.
        if (harm > least - (action.curvature == first.curvature ? 0.05 : 0.9 * tangle_harm)) return;
        std::tie(best, best_sweep, least) = std::tie(action, sweep, harm);
    };
    if (least > 0) {
        const bool steering_first = verdict.off_road > 0 || goes_on_foot(own.actor->type);
        for (const Action& action : alternatives_to(first, own, steering_first)) {
            if (!verdict.is_urgent && action.acceleration < -hardest_courtesy_braking) continue;
            consider(action, stopping_tail(own, action));
            if (least == 0) break;
        }
    }
    // Where every stop would be in someone's way, driving on may clear it.
    if (least >= collision_base_harm) consider(first, Tail{});
    commit(agent, best_sweep);
    if (best.acceleration == wanted.acceleration && best.curvature == wanted.curvature) return std::nullopt;
    return best;
}

bool Guard::has_room(int agent, const Route& route) const {
    constexpr double easy_braking = 1.5;
    Agent moved = agents_[agent];
    moved.route = route;
    return std::ranges::none_of(encounters_[agent], [&](const Encounter& seen) {
        const Agent& other = agents_[seen.other];
        const Encounter encounter = encounter_of(moved, other, seen.other);
        const bool heads_there = encounter.conflict && encounter.conflict->other < other.state().speed + 30 &&
                                 std::abs(other.route.here.offset) > 1;
        if (encounter.clearance > 0.3 && !heads_there) return false;
        const bool ahead = encounter.place.s > 0;
        const double gap = std::abs(encounter.place.s) - (moved.size().length + other.size().length) / 2;
        const double behind_speed = ahead ? moved.state().speed : encounter.velocity.x;
        const double closing = std::max(0.0, (ahead ? 1 : -1) * (moved.state().speed - encounter.velocity.x));
        return gap < 3 + 0.7 * behind_speed + closing * closing / (2 * easy_braking);
    });
}

}  // namespace nearmiss::traffic
