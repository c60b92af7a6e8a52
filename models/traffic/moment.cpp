#include "models/traffic/moment.h"

#include <algorithm>
#include <numeric>

#include "models/traffic/guard/guard.h"
#include "runtime/scenario/rollout.h"

namespace nearmiss::traffic {
namespace {

constexpr double lost_braking = 3;
constexpr double patience_seconds = 2;

Prediction prediction_at(std::span<const float> predictions, int row) {
    return {predictions.subspan(static_cast<std::size_t>(row) * prediction_width, prediction_width)};
}

Action sampled(const Prediction& prediction, double eagerness, const Agent& agent) {
    const Token token{position_at(prediction.acceleration(), eagerness),
                      position_at(prediction.steering(), 0.5)};
    return action_of(token, agent.state().speed, agent.limits());
}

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

/// Those who are vetted first get the right of way: whoever has no line to wait at, and then the fastest.
std::pair<bool, double> precedence(const Agent& agent) {
    return {agent.stop && agent.stop->light != Light::green, -agent.state().speed};
}

}  // namespace

bool is_due(const Actor& actor, const Role& role, int frame) {
    return role.moves_at(frame) && (frame % token_frames == 0 || frame == actor.first_frame ||
                                    role.directed_at(frame - 1) != role.directed_at(frame));
}

Moment::Moment(const RoadMap& map, const Batch& batch, const Run& run, const Frame& frame,
               std::span<const Role> roles, std::span<Mind> minds)
    : map_(map), batch_(batch), frame_(frame), roles_(roles), minds_(minds) {
    for (int slot = run.first; slot < run.end; ++slot) {
        if (!frame.present[slot]) continue;
        Body body{roles[slot].facing_ahead(frame.states[slot], frame.number), minds[slot].effect};
        if (!roles[slot].moves_at(frame.number)) body.state.speed = 0;
        slots_.push_back(slot);
        agents_.push_back(
            agent_of(map, batch.actors[slot], body, route_for(slot), run.signals, frame.number));
    }
    std::vector<int> selves(agents_.size());
    std::iota(selves.begin(), selves.end(), 0);
    encounters_ = encounters_of(agents_, selves, agents_, batch.backend);
}

/// Nobody is told where a directed actor is going: its route is only a guess from where it is.
Route Moment::route_for(int slot) const {
    const Role& role = roles_[slot];
    const ActorState state = role.facing_ahead(frame_.states[slot], frame_.number);
    if (!role.moves_at(frame_.number) || role.reverses_at(frame_.number)) return {.path = Path(state.pose())};
    const ForkChoice choose = [&](int lane, int forks) {
        return role.directed_at(frame_.number) ? straightest_successor(map_, lane)
                                               : role.choices.successor(map_, lane, forks);
    };
    return route_of(map_, batch_.actors[slot].type, state, minds_[slot].anchor, choose);
}

void Moment::observe(Observations& observations) {
    for (int agent = 0; agent < std::ssize(agents_); ++agent) {
        if (!is_due(*agents_[agent].actor, roles_[slots_[agent]], frame_.number)) continue;
        turns_.push_back({agent, observations.rows()});
        observations.add(map_, agents_[agent], encounters_[agent], agents_);
        if (is_directed(agent)) observe_sketch(agent, observations);
    }
}

void Moment::observe_sketch(int agent, Observations& observations) {
    const Agent& own = agents_[agent];
    const SketchPlan& plan = *roles_[slots_[agent]].plan;
    double& s = minds_[slots_[agent]].sketch_s;
    const PathPlace place =
        plan.path.locate(own.state().position, s, s + own.limits().creep + std::abs(own.state().speed));
    s = place.s;
    observations.add_sketch(own, view_of(plan, place, own.body, own.limits(), frame_.number));
}

Action Moment::undirected_action(int agent, const Prediction& prediction) {
    const Agent& own = agents_[agent];
    Mind& mind = minds_[slots_[agent]];
    mind.anchor = own.route.anchor();
    mind.was_lost |= is_lost(map_, own);
    if (is_lost(map_, own) || own.actor->type == ActorType::object) return {-lost_braking, 0};
    ++mind.tokens;
    mind.seconds_waited = seconds_waited(mind.seconds_waited, own, leader_among(encounters_[agent]), agents_);
    return sampled(prediction, roles_[slots_[agent]].choices.eagerness(frame_.number, mind.seconds_waited),
                   own);
}

void Moment::act(const Observations& observations, std::span<const float> predictions,
                 const DrivingOptions& options) {
    std::vector<Turn> undirected;
    for (const Turn& turn : turns_) {
        const Agent& own = agents_[turn.agent];
        const Prediction prediction = prediction_at(predictions, turn.row);
        Action& action = minds_[slots_[turn.agent]].action;
        if (!is_directed(turn.agent)) {
            action = undirected_action(turn.agent, prediction);
            undirected.push_back(turn);
        } else if (options.tracker_baseline) {
            const auto index =
                std::ranges::lower_bound(observations.directed, turn.row) - observations.directed.begin();
            action = action_of(observations.tracked[index], own.state().speed, own.limits());
        } else {
            action = sampled(prediction, 0.5, own);
        }
    }
    std::ranges::stable_sort(undirected, {},
                             [&](const Turn& turn) { return precedence(agents_[turn.agent]); });
    vet(undirected, predictions, options.guarded);
}

void Moment::vet(std::span<const Turn> turns, std::span<const float> predictions, bool guarded) {
    std::optional<Guard> guard;
    if (guarded) guard.emplace(map_, agents_, encounters_, batch_.backend);
    for (int agent = 0; guard && agent < std::ssize(agents_); ++agent) {
        const bool is_crossing =
            goes_on_foot(agents_[agent].actor->type) && agents_[agent].route.legs.empty();
        if (is_directed(agent) || is_crossing) guard->watch(agent);
    }
    for (const Turn& turn : turns) {
        const Agent& own = agents_[turn.agent];
        const int slot = slots_[turn.agent];
        Mind& mind = minds_[slot];
        const bool has_waited = mind.seconds_waited > patience_seconds;
        if (const auto safer = guard ? guard->overrule(turn.agent, mind.action, has_waited) : std::nullopt) {
            mind.action = *safer;
            ++mind.overruled;
        }
        const LaneChange change =
            roles_[slot].choices.lane_change(prediction_at(predictions, turn.row), frame_.number);
        if (const auto beside =
                may_change_lane(own) ? anchor_beside(map_, own.route, change) : std::nullopt) {
            mind.anchor = beside;
            if (guard && !guard->has_room(turn.agent, route_for(slot))) mind.anchor = own.route.anchor();
        }
    }
}

}  // namespace nearmiss::traffic
