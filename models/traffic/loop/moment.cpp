#include "models/traffic/loop/moment.h"

#include <new>

#include "models/traffic/sentence/sentence_route.h"
#include "runtime/scenario/rollout.h"
#include "runtime/sim/perception/passing.h"

namespace nearmiss::traffic {
namespace {

constexpr double patience_seconds = 2;

/// A vehicle with no lane in its direction anywhere near, on a map that has lanes.
NEARMISS_PORTABLE bool is_lost(const RoadView& map, const Agent& agent) {
    return !goes_on_foot(agent.type) && agent.route.legs.empty() && !map.lanes.empty();
}

/// Only waiting for a gap wears patience down, and not a red light or a queue.
NEARMISS_PORTABLE double seconds_waited(double before, const Agent& agent, const Encounter* leader,
                                        std::span<const Agent> agents) {
    constexpr double queue_gap = 6;
    constexpr double light_gap = 25;
    const bool queues =
        leader && leader->gap < queue_gap && dot(agents[leader->other].forward, agent.forward) > 0.8;
    const bool held = queues || (agent.stop && agent.stop->shows_stop() && agent.stop->gap < light_gap);
    if (held || agent.state().speed > agent.limits().creep) return 0;
    return agent.state().speed < agent.limits().creep / 3 ? before + time_of(token_frames) : before;
}

NEARMISS_PORTABLE bool may_change_lane(const Agent& agent) {
    constexpr double settled_offset = 0.8;
    return is_motor_vehicle(agent.type) && agent.state().speed > agent.limits().creep &&
           std::abs(agent.route.here.offset) < settled_offset;
}

NEARMISS_PORTABLE bool has_one_alongside(const Agent& agent, const Encounters& encounters,
                                         std::span<const Agent> agents, LaneChange side) {
    return std::any_of(encounters.begin(), encounters.end(), [&](const Encounter& each) {
        const double aside = side == LaneChange::left ? each.place.offset : -each.place.offset;
        return aside > 1.5 && aside < 5.5 &&
               std::abs(each.place.s) < (agent.size.length + agents[each.other].size.length) / 2 + 1;
    });
}

NEARMISS_PORTABLE bool has_line_to_wait_at(const Agent& agent) {
    return agent.stop && agent.stop->light != Light::green;
}

}  // namespace

Workspace::Workspace(int actors, kernels::Arena& arena)
    : agents(arena.room_for<Agent>(actors)),
      encounters(arena.room_for<Encounters>(actors)),
      outlooks(arena.room_for<Outlook>(actors)),
      queries(arena.room_for<Query>(actors)),
      turns(arena.room_for<int>(actors)),
      spare(arena.room_for<Agent>(1).data()) {
    for (Crowd* crowd : {&present, &parked})
        *crowd = {arena.room_for<int>(actors).data(), arena.room_for<kernels::Point>(actors).data()};
}

void Moment::enter() {
    due = 0;
    for (int actor = 0; actor < size(); ++actor) {
        if (!is_present[actor]) continue;
        minds[actor].enter(frame, roles[actor], states[actor]);
        due += minds[actor].is_due;
    }
}

void Moment::gather() {
    work.present.count = work.parked.count = 0;
    for (int actor = 0, turn = 0; actor < size(); ++actor) {
        if (!is_present[actor]) continue;
        work.present.members[work.present.count++] = actor;
        if (!minds[actor].moves) work.parked.members[work.parked.count++] = actor;
        if (minds[actor].is_due) work.turns[turn++] = actor;
    }
    const auto place_of = [&](int actor) { return states[actor].position; };
    work.present.line_up(place_of);
    work.parked.line_up(place_of);
}

/// Nobody is told where a course leads: that actor's route is only a guess from where it is.
void Moment::lay_route(int actor, Route& route) const {
    const Mind& mind = minds[actor];
    const Role& role = roles[actor];
    const ActorState state = mind.body_of(states[actor]).state;
    if (mind.is_directed && mind.sentence) {
        NEARMISS_ON_HOST(route = route_on(*mind.sentence, *whole_map, role.type, state, mind.anchor));
    } else if (!mind.moves || mind.reverses()) {
        route.lay_straight(state.pose());
    } else {
        route.lay(*map, role.type, state, mind.is_directed ? std::optional<Anchor>() : mind.anchor,
                  [&](int lane, int forks) {
                      return mind.is_directed ? straightest_successor(*map, lane)
                                              : role.choices.successor(*map, lane, forks);
                  });
    }
}

void Moment::lay_out(int actor) const {
    const Mind& mind = minds[actor];
    Agent& agent = *new (&work.agents[actor]) Agent;
    agent.type = roles[actor].type;
    agent.size = roles[actor].size;
    agent.grip = roles[actor].grip;
    agent.rear_axle = mind.rear_axle_for(roles[actor]);
    agent.body = mind.body_of(states[actor]);
    if (!mind.moves) agent.body.state.speed = 0;
    lay_route(actor, agent.route);
    agent.read_signs(*map, lamps, frame);

    if (!(mind.is_directed && mind.sentence) || mind.sentence->may_pass_parked()) pass_parked_near(agent);
    agent.settle();
}

void Moment::pass_parked_near(Agent& agent) const {
    const Vec2 place = agent.state().position;
    const kernels::NeighbourQuery near =
        work.parked.narrowed({{place.x, place.y}, agent.route.path.length()});
    Swerves swerves;
    for (int i = near.first; i < near.end; ++i) {
        const int other = work.parked.members[i];
        note_parked(agent, roles[other].size, states[other].pose(), swerves);
    }
    pass_parked(agent, swerves);
}

bool Moment::is_vetted(int actor) const {
    const Mind& mind = minds[actor];
    NEARMISS_ON_HOST(if (mind.is_directed && mind.sentence) return mind.sentence->may_be_guarded(
        work.agents[actor], frame));
    return !mind.is_directed;
}

void Moment::see(int actor) const {
    if (!is_present[actor]) return;
    lay_out(actor);
    const Agent& agent = work.agents[actor];
    if (Mind& mind = minds[actor]; mind.sentence && mind.is_directed && mind.is_due) {
        const bool reversed = mind.sentence->reverses;
        NEARMISS_ON_HOST(update_progress(*mind.sentence, *whole_map, agent,
                                         ego >= 0 && is_present[ego] ? &states[ego] : nullptr, frame));
        if (mind.sentence->reverses != reversed) mind.effect = {};
        lay_out(actor);
    }
    const bool is_crossing = goes_on_foot(agent.type) && agent.route.legs.empty();
    if (guarded) guard().expect(actor, !is_vetted(actor) || is_crossing);
}

void Moment::observe(int actor) const {
    if (!is_present[actor]) return;
    const Agent& agent = work.agents[actor];
    Encounters& encounters = *new (&work.encounters[actor]) Encounters;
    // One more, since the actor finds itself.
    int nearest[neighbour_count + 1];
    kernels::find_neighbours(work.present.points, work.present.narrowed(sight_of(agent)), neighbour_count + 1,
                             nearest);
    for (const int found : nearest) {
        if (found >= 0 && work.present.members[found] != actor)
            meet(agent, work.agents, work.present.members[found], encounters);
    }
    if (minds[actor].is_due) ask(actor);
}

void Moment::ask(int actor) const {
    constexpr double passing_speed = 6;
    const Agent& agent = work.agents[actor];
    Mind& mind = minds[actor];
    // The corpus has few parked cars, and a backbone would slow down beside one until it stood.
    Encounters heeded;
    for (const Encounter& each : work.encounters[actor]) {
        if (agent.state().speed >= passing_speed || minds[each.other].moves || each.in_the_way())
            heeded.push_back(each);
    }
    Query& query = *new (&work.queries[actor]) Query;
    query.describe(*map, agent, heeded, work.agents);

    const Encounter* leader = leader_among(heeded);
    const bool is_told_to_stand = mind.is_directed && mind.sentence && is_stop(mind.sentence->step.pace);
    mind.seconds_waited = is_vetted(actor) && !is_told_to_stand
                              ? seconds_waited(mind.seconds_waited, agent, leader, work.agents)
                              : 0;
    if (mind.is_directed && mind.course) {
        mind.on_course = mind.course->place_of(agent.body, agent.limits(), mind.on_course.s);
        return query.direct(mind.course->modality, mind.course->features_at(mind.on_course, agent, frame));
    }
    query.eagerness = static_cast<float>(roles[actor].choices.eagerness(frame, mind.seconds_waited));
    NEARMISS_ON_HOST(if (mind.is_directed)
                         query.direct(Modality::sentence, features_of(*mind.sentence, agent, leader, frame)));
}

void Moment::choose(int actor) const {
    constexpr double stranded_braking = 3;
    if (!is_present[actor] || !minds[actor].is_due) return;
    const Agent& agent = work.agents[actor];
    Mind& mind = minds[actor];
    mind.anchor = mind.is_directed && mind.course ? std::optional<Anchor>() : agent.route.anchor();
    mind.was_lost |= !mind.is_directed && is_lost(*map, agent);
    const bool is_stranded = !mind.is_directed && (is_lost(*map, agent) || agent.type == ActorType::object);
    mind.action = is_stranded ? Action{-stranded_braking, 0}
                              : action_of(work.queries[actor].prediction.tokens[0], agent.state().speed,
                                          agent.limits());
    if (guarded && is_vetted(actor)) guard().prepare(actor, mind.action);
}

void Moment::vet() const {
    // Those who are vetted first get the right of way: whoever has no line to wait at, and then the fastest.
    heap_sort(work.turns.data(), due, [&](int a, int b) {
        const Agent &first = work.agents[a], &second = work.agents[b];
        if (has_line_to_wait_at(first) != has_line_to_wait_at(second)) return has_line_to_wait_at(second);
        return first.state().speed != second.state().speed ? first.state().speed > second.state().speed
                                                           : a < b;
    });
    for (int turn = 0; turn < due; ++turn) {
        const int actor = work.turns[turn];
        if (guarded && is_vetted(actor)) overrule(actor);
        NEARMISS_ON_HOST(if (Mind& mind = minds[actor]; mind.is_directed && mind.sentence) mind.action =
                             kept_to_pace(*mind.sentence, work.agents[actor], mind.action));
        change_lane(actor);
    }
}

void Moment::overrule(int actor) const {
    Mind& mind = minds[actor];
    const auto safer =
        guard().overrule(actor, mind.action, mind.seconds_waited > patience_seconds, !mind.is_directed);
    if (safer) mind.action = *safer;
    mind.overruled += safer.has_value();
    ++mind.tokens;
}

/// The network picks the moment for a lane change that was asked for, and only someone alongside delays it.
/// One that only leads to a turn, or is the driver's own idea, needs room.
void Moment::change_lane(int actor) const {
    const Agent& own = work.agents[actor];
    Mind& mind = minds[actor];
    if (mind.is_directed && mind.course) return;
    const LaneChange chosen = roles[actor].choices.lane_change(work.queries[actor].prediction, frame);
    LaneChange change = chosen;
    NEARMISS_ON_HOST(if (mind.is_directed) change = lane_change_for(*mind.sentence, *whole_map, own));
    const auto beside = anchor_beside(*map, own.route, change);
    if (!beside) return;
    if (mind.is_directed && is_lane_change(mind.sentence->step.way)) {
        const bool waits = mind.sentence->may_wait(frame) &&
                           has_one_alongside(own, work.encounters[actor], work.agents, change);
        mind.sentence->has_changed_lane = chosen == change && !waits;
        if (mind.sentence->has_changed_lane) mind.anchor = beside;
    } else if (may_change_lane(own)) {
        mind.anchor = beside;
        if (!guarded) return;
        Agent& moved = *new (work.spare) Agent(own);
        lay_route(actor, moved.route);
        moved.settle();
        if (!guard().has_room(actor, moved)) mind.anchor = own.route.anchor();
    }
}

void Moment::move(int actor) const {
    if (!is_present[actor]) return;
    is_directed[actor] = minds[actor].is_directed && !minds[actor].sentence;
    minds[actor].move(roles[actor], states[actor]);
}

}  // namespace nearmiss::traffic
