#include "models/traffic/moment.h"

#include <algorithm>
#include <numeric>

#include "models/traffic/guard/guard.h"
#include "models/traffic/rule_driver.h"
#include "models/traffic/sentence/errand_label.h"
#include "models/traffic/sentence/errand_route.h"
#include "models/traffic/view/passing.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {
namespace {

constexpr double lost_braking = 3;
constexpr double patience_seconds = 2;

/// A vehicle with no lane in its direction anywhere near, on a map that has lanes.
bool is_lost(const RoadMap& map, const Agent& agent) {
    return !goes_on_foot(agent.actor->type) && agent.route.legs.empty() && !map.graph().lanes.empty();
}

/// Only waiting for a gap wears patience down, and not a red light or a queue.
double seconds_waited(double before, const Agent& agent, const Encounter* leader,
                      std::span<const Agent> agents) {
    constexpr double queue_gap = 6;
    constexpr double light_gap = 25;
    const bool queues = leader && leader->gap < queue_gap &&
                        std::cos(agents[leader->other].state().heading - agent.state().heading) > 0.8;
    const bool held = queues || (agent.stop && agent.stop->shows_stop() && agent.stop->gap < light_gap);
    if (held || agent.state().speed > agent.limits().creep) return 0;
    return agent.state().speed < agent.limits().creep / 3 ? before + time_of(token_frames) : before;
}

bool may_change_lane(const Agent& agent) {
    constexpr double settled_offset = 0.8;
    return is_motor_vehicle(agent.actor->type) && agent.state().speed > agent.limits().creep &&
           std::abs(agent.route.here.offset) < settled_offset;
}

bool has_one_alongside(const Agent& agent, std::span<const Encounter> encounters,
                       std::span<const Agent> agents, LaneChange side) {
    return std::ranges::any_of(encounters, [&](const Encounter& each) {
        const double aside = side == LaneChange::left ? each.place.offset : -each.place.offset;
        return aside > 1.5 && aside < 5.5 &&
               std::abs(each.place.s) < (agent.size().length + agents[each.other].size().length) / 2 + 1;
    });
}

/// Those who are vetted first get the right of way: whoever has no line to wait at, and then the fastest.
std::pair<bool, double> precedence(const Agent& agent) {
    return {agent.stop && agent.stop->light != Light::green, -agent.state().speed};
}

}  // namespace

Moment::Moment(const Batch& batch, const Run& run, const Frame& frame, std::span<const Role> roles,
               std::span<Mind> minds, const DrivingOptions& options)
    : map_(*batch.map), batch_(batch), frame_(frame), roles_(roles), minds_(minds), options_(options) {
    const ActorState* ego = nullptr;
    for (int slot = run.first; slot < run.end; ++slot) {
        if (!frame.present[slot]) continue;
        slots_.push_back(slot);
        if (batch.actors[slot].id == ego_id) ego = &frame.states[slot];
        if (!minds[slot].moves) parked_.push_back(box_of(batch.actors[slot].size, frame.states[slot]));
    }
    for (const int slot : slots_) {
        Agent& agent = agents_.emplace_back(agent_at(slot, run));
        Mind& mind = minds[slot];
        if (!mind.errand || !mind.is_directed || !mind.is_due) continue;
        const bool reversed = mind.errand->reverses;
        keep_up(*mind.errand, map_, agent, ego, frame.number);
        if (mind.errand->reverses != reversed) mind.effect = {};
        agent = agent_at(slot, run);
    }
    std::vector<int> selves(agents_.size());
    std::iota(selves.begin(), selves.end(), 0);
    encounters_ = encounters_of(agents_, selves, agents_, batch.backend);
}

Agent Moment::agent_at(int slot, const Run& run) const {
    const Mind& mind = minds_[slot];
    Body body{mind.facing_ahead(frame_.states[slot]), mind.effect};
    if (!mind.moves) body.state.speed = 0;
    Agent agent = agent_of(map_, batch_.actors[slot], body, route_for(slot), run.signals, frame_.number);

    pass_parked(agent, parked_);
    return agent;
}

/// Nobody is told where a course leads: that actor's route is only a guess from where it is.
Route Moment::route_for(int slot) const {
    const Mind& mind = minds_[slot];
    const ActorType type = batch_.actors[slot].type;
    const ActorState state = mind.facing_ahead(frame_.states[slot]);
    const ForkChoice by_chance = [&](int lane, int forks) {
        return roles_[slot].choices.successor(map_, lane, forks);
    };
    const ForkChoice straight_on = [&](int lane, int) { return straightest_successor(map_, lane); };
    if (mind.is_directed && mind.errand)
        return route_on(*mind.errand, map_, type, state, mind.anchor, straight_on);
    if (!mind.moves || mind.reverses()) return {.path = Path(state.pose())};
    return mind.is_directed ? route_of(map_, type, state, {}, straight_on)
                            : route_of(map_, type, state, mind.anchor, by_chance);
}

bool Moment::is_vetted(int agent) const {
    const Mind& mind = mind_of(agent);
    return !mind.is_directed || (mind.errand && mind.errand->may_be_guarded(agents_[agent], frame_.number));
}

/// The corpus has few parked cars, and a backbone would slow down beside one until it stood.
std::vector<Encounter> Moment::heeded_by(int agent) const {
    constexpr double passing_speed = 6;
    std::vector<Encounter> heeded = encounters_[agent];
    if (agents_[agent].state().speed < passing_speed)
        std::erase_if(
            heeded, [&](const Encounter& each) { return !mind_of(each.other).moves && !each.in_the_way(); });
    return heeded;
}

void Moment::observe(Observations& observations) {
    for (int agent = 0; agent < std::ssize(agents_); ++agent) {
        Mind& mind = mind_of(agent);
        if (!mind.is_due) continue;
        Turn& turn = turns_.emplace_back(agent, observations.rows());
        observations.add(map_, agents_[agent], heeded_by(agent), agents_);
        const bool is_told_to_stand = mind.is_directed && mind.errand && is_stop(mind.errand->step.pace);
        mind.seconds_waited = is_vetted(agent) && !is_told_to_stand
                                  ? seconds_waited(mind.seconds_waited, agents_[agent],
                                                   leader_among(encounters_[agent]), agents_)
                                  : 0;
        if (!mind.is_directed || mind.errand) {
            observations.eagerness.back() = static_cast<float>(
                roles_[slots_[agent]].choices.eagerness(frame_.number, mind.seconds_waited));
        }
        if (mind.is_directed) turn.label = observe_direction(agent, observations);
        if (options_.labelled) observations.labels.push_back(turn.label);
    }
}

Label Moment::observe_direction(int agent, Observations& observations) {
    const Agent& own = agents_[agent];
    Mind& mind = mind_of(agent);
    const bool needs_label = options_.labelled || options_.baseline;
    if (mind.errand) {
        const Encounter* leader = leader_among(encounters_[agent]);
        observations.direct(Modality::sentence, features_of(*mind.errand, own, leader, frame_.number));
        return needs_label ? label_for(*mind.errand, map_, own, leader, frame_.number) : Label{};
    }
    const PathPlace place = place_on(*mind.course, own.body, own.limits(), mind.course_s);
    mind.course_s = place.s;
    observations.direct(mind.course->modality, features_of(*mind.course, place, own, frame_.number));
    return needs_label ? Label{tracked_plan(*mind.course, place, own, frame_.number)} : Label{};
}

Action Moment::action_for(const Turn& turn, const Prediction& prediction) {
    const Agent& own = agents_[turn.agent];
    Mind& mind = mind_of(turn.agent);
    mind.anchor = mind.is_directed && mind.course ? std::nullopt : own.route.anchor();
    if (!mind.is_directed) {
        mind.was_lost |= is_lost(map_, own);
        if (is_lost(map_, own) || own.actor->type == ActorType::object) return {-lost_braking, 0};
        if (options_.baseline) return action_by_rules(own, leader_among(encounters_[turn.agent]));
    }
    return action_of((options_.baseline ? turn.label.tokens : prediction.tokens).front(), own.state().speed,
                     own.limits());
}

void Moment::act(std::span<const Prediction> predictions) {
    for (const Turn& turn : turns_) mind_of(turn.agent).action = action_for(turn, predictions[turn.row]);
    std::ranges::stable_sort(turns_, {}, [&](const Turn& turn) { return precedence(agents_[turn.agent]); });

    std::optional<Guard> guard;
    if (options_.guarded) guard.emplace(map_, agents_, encounters_, batch_.backend);
    for (int agent = 0; guard && agent < std::ssize(agents_); ++agent) {
        const bool is_crossing =
            goes_on_foot(agents_[agent].actor->type) && agents_[agent].route.legs.empty();
        if (!is_vetted(agent) || is_crossing) guard->watch(agent);
    }
    for (const Turn& turn : turns_) {
        if (guard && is_vetted(turn.agent)) vet(turn.agent, *guard);
        change_lane(turn.agent, predictions[turn.row], guard ? &*guard : nullptr);
    }
}

void Moment::vet(int agent, Guard& guard) {
    Mind& mind = mind_of(agent);
    const auto safer = guard.overrule(agent, mind.action, mind.seconds_waited > patience_seconds);
    mind.action = safer.value_or(mind.action);
    // One token of hard braking would already be disobedience.
    if (mind.is_directed && mind.errand->step.pace == Pace::steady)
        mind.action.acceleration = std::max(mind.action.acceleration, -1.5);
    mind.overruled += safer.has_value();
    ++mind.tokens;
}

/// The network picks the moment for a lane change that was asked for, and only someone alongside delays it.
/// One that only leads to a turn, or is the driver's own idea, needs room.
void Moment::change_lane(int agent, const Prediction& prediction, const Guard* guard) {
    const Agent& own = agents_[agent];
    Mind& mind = mind_of(agent);
    if (mind.is_directed && mind.course) return;
    const LaneChange chosen = roles_[slots_[agent]].choices.lane_change(prediction, frame_.number);
    const LaneChange change = mind.is_directed ? lane_change_for(*mind.errand, map_, own) : chosen;
    const auto beside = anchor_beside(map_, own.route, change);
    if (!beside) return;
    if (mind.is_directed && is_lane_change(mind.errand->step.way)) {
        const bool waits = mind.errand->may_wait(frame_.number) &&
                           has_one_alongside(own, encounters_[agent], agents_, change);
        mind.errand->has_changed_lane = chosen == change && !waits;
        if (mind.errand->has_changed_lane) mind.anchor = beside;
    } else if (may_change_lane(own)) {
        mind.anchor = beside;
        if (guard && !guard->has_room(agent, route_for(slots_[agent]))) mind.anchor = own.route.anchor();
    }
}

}  // namespace nearmiss::traffic
