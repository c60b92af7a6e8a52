#include "runtime/story/player.h"

#include <numeric>

#include "runtime/core/phrase.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/scenario.h"
#include "runtime/story/actions.h"

// The player's side of the world: setting it up, moving it, and measuring it. Its events are in
// player_events.cpp.

namespace nearmiss::story {
namespace {

constexpr double standstill = 1e-3;

std::shared_ptr<const Roads> no_roads() {
    static const auto roads = std::make_shared<const Roads>(RoadNetwork());
    return roads;
}

/// A light that the story switches keeps its first colour until then.
std::vector<SignalProgram> signals_for(const Script& script, std::span<const SignalProgram> given) {
    std::vector<SignalProgram> signals(given.begin(), given.end());
    for (SignalProgram& program : signals) {
        if (std::ranges::count(script.switched_lights, program.signal) > 0)
            program.phases = {{program.light_at(0), frame_nearest(max_seconds) + 1}};
    }
    return signals;
}

Entity entity_of(const Actor& actor, const Setting& setting) {
    const double traction = traction_for(setting.grip);
    Entity entity{.id = actor.id,
                  .type = actor.type,
                  .start = actor.start,
                  .body = {.size = actor.size, .most_acceleration = traction, .most_braking = traction},
                  .is_present = actor.first_frame == 0,
                  .is_awaited = actor.first_frame > 0,
                  .is_planned = setting.has_planner && actor.id == ego_id};
    entity.take_state(actor.start);
    return entity;
}

void count_while(bool holds, std::optional<double>& lasted, double seconds) {
    lasted = holds ? std::optional(lasted ? *lasted + seconds : 0) : std::nullopt;
}

/// Brings up to date what conditions ask about.
void measure_motion(Entity& entity, double seconds) {
    const bool has_jumped = std::exchange(entity.was_teleported, false) || seconds == 0;
    const Derivative velocity =
        has_jumped ? Derivative{entity.velocity()}
                   : Derivative{(1 / seconds) * (entity.spot.pose.position - entity.first_pose.position),
                                (entity.spot.z - entity.first_z) / seconds};
    const Derivative last = std::exchange(entity.measured_velocity, velocity);
    const double last_speed = std::exchange(entity.last_speed, entity.speed);
    entity.was_moved = false;
    count_while(std::abs(entity.speed) < standstill, entity.standing_for, seconds);
    count_while(entity.is_at_end, entity.at_end_for, seconds);
    if (seconds == 0) return;
    entity.measured_acceleration = {(1 / seconds) * (velocity.level - last.level),
                                    (velocity.up - last.up) / seconds};
    entity.travelled += norm(velocity.level) * seconds;
    entity.acceleration = (entity.speed - last_speed) / seconds;
}

/// The driver's step, made as long as the story's speed makes it.
ActorState at_speed_of(const Entity& entity, const ActorState& driven) {
    constexpr double shortest_step = 1e-3, most_stretch = 2;
    const Pose from = entity.box().centre;
    const double metres = entity.metres_in(frame_seconds), step = distance(from.position, driven.position);
    if (step < shortest_step || std::abs(metres) > most_stretch * step || metres * driven.speed < 0)
        return {from * Vec2{metres, 0}, driven.z, from.heading, entity.speed};
    const double share = std::abs(metres) / step;
    return {lerp(from.position, driven.position, share), driven.z,
            wrap_angle(from.heading + share * wrap_angle(driven.heading - from.heading)), entity.speed};
}

}  // namespace

Player::Player(std::shared_ptr<const Story> story, const Setting& setting, ActorStates first)
    : script_(std::make_shared<const Script>(std::move(story), setting.actors)),
      has_traffic_(setting.has_traffic),
      world_{.roads = setting.roads ? setting.roads : no_roads(),
             .surroundings = setting.surroundings,
             .grip = setting.grip,
             .values = script_->values,
             .signals =
                 std::make_shared<const std::vector<SignalProgram>>(signals_for(*script_, setting.signals))},
      nodes_(script_->nodes.size()),
      triggers_(script_->condition_count),
      control_(setting.actors.size()) {
    for (const Parameter& variable : script_->story->variables)
        world_.values[variable.name] = resolved(variable.value, script_->values);
    world_.entities.reserve(setting.actors.size());
    for (const Actor& actor : setting.actors) world_.entities.push_back(entity_of(actor, setting));
    watch(setting.actors);
    for (const int actor : actors()) {
        if (first.present[actor]) world_.entities[actor].take_state(first.states[actor]);
    }
    nodes_.front().phase = Phase::running;
    initialise();
    // As in esmini, triggers are tested before the first frame, and again in it.
    visit(0);
    advance(0);
    for (const int actor : actors()) {
        if (Entity& entity = world_.entities[actor]; entity.tow < 0) world_.pull_trailers(entity, false);
    }
    for (const int actor : actors()) {
        const Entity& entity = world_.entities[actor];
        first.present[actor] = entity.is_present;
        if (entity.is_present && (entity.owns_speed || entity.owns_steering || !script_->initial.empty()))
            first.states[actor] = world_.state_of(entity);
    }
    measure(0);
    visit(0);
}

void Player::watch(std::span<const Actor> actors) {
    std::vector<int> watched = script_->named_actors;
    if (!has_traffic_) {
        watched.resize(actors.size());
        std::iota(watched.begin(), watched.end(), 0);
    }
    actors_ = std::make_shared<const std::vector<int>>(std::move(watched));
    count_events_to_come();
}

void Player::count_events_to_come() {
    events_to_come_.assign(world_.entities.size(), 0);
    for (const int node : script_->event_nodes) {
        for (const int actor : script_->nodes[node].actors)
            events_to_come_[actor] += !nodes_[node].has_begun();
    }
}

void Player::initialise() {
    const auto start = [&](const InitialAction& each) {
        if (each.actor < 0) return do_global(each.action, world_);
        Entity& entity = world_.entities[each.actor];
        if (!is_left_to_planner(each.action, entity))
            return control_.start(each.action, Control::initial, entity, world_, nodes_);
        // A planner starts with the speed and on the lanes that the story gives.
        if (!each.action.is("speed") && !each.action.is("route") && !each.action.is("follow")) return;
        if (Motion motion = start_action(each.action, entity, world_); motion.step)
            motion.step(entity, world_, 0);
        entity.on_path = {};
    };
    const auto start_all = [&](const auto& is_due) {
        for (const InitialAction& each : script_->initial) {
            if (is_due(each.action)) attempt(world_, nodes_.front(), [&] { start(each); });
        }
    };
    const auto sets_up = [](const Term& action) {
        return action.is("connect_trailer") || action.kind().is_global;
    };
    const auto places = [](const Term& action) { return action.is("appear") && action.find("place"); };
    start_all([](const Term& action) { return action.is("body"); });
    start_all(sets_up);

    // Entities are put in place first. One may be placed by another that is listed later, so those that fail
    // are tried again for as long as any other succeeds. A relative place follows the entity's route.
    std::vector<const InitialAction*> waiting;
    for (const InitialAction& each : script_->initial) {
        if (each.action.is("route") && each.action.find("route")) waiting.push_back(&each);
    }
    for (const InitialAction& each : script_->initial) {
        if (places(each.action)) waiting.push_back(&each);
        if (places(each.action) || each.action.is("leave")) world_.entities[each.actor].was_placed = false;
        if (each.action.is("connect_trailer")) world_.entities[each.action.other()].was_placed = false;
    }
    const auto succeeds = [&](const InitialAction* each) {
        try {
            start_action(each->action, world_.entities[each->actor], world_);
            return true;
        } catch (const Error&) {
            return false;
        }
    };
    while (std::erase_if(waiting, succeeds) > 0) continue;
    // Their faults are noted in this last round.
    start_all(places);
    start_all([&](const Term& action) {
        return !action.is("body") && !sets_up(action) && !places(action) && !action.is("leave");
    });
    for (const int actor : actors()) {
        Entity& entity = world_.entities[actor];
        if (entity.was_placed || entity.tow >= 0) continue;
        entity.is_present &= !entity.body.is_ideal;
        entity.was_placed = entity.is_present;
    }
    start_all([](const Term& action) { return action.is("leave"); });
}

bool Player::is_left_to_planner(const Term& action, const Entity& entity) const {
    const bool jumps = action.is("appear") && entity.is_present && nodes_.front().has_begun();
    return entity.is_planned && (action.kind().takes != Takes::nothing || action.is("hand_back") || jumps);
}

void Player::advance(double seconds) {
    for (const int actor : actors()) {
        Entity& entity = world_.entities[actor];
        const Direction* direction = control_.direction_of(actor);
        const bool is_played = direction && std::holds_alternative<Manoeuvre>(*direction);
        if (!has_traffic_ && seconds > 0 && entity.is_present && !entity.is_planned && !is_played &&
            !entity.has_crashed)
            Control::take_over(entity, world_);
        entity.first_pose = entity.spot.pose;
        entity.first_z = entity.spot.z;
        entity.first_speed = entity.speed;
    }
    const int next = world_.frame + (seconds > 0 ? 1 : 0);
    if (control_.has_timed_motion()) last_activity_ = next;
    if (seconds > 0 && control_.has_finite_motion()) last_motion_ = next;
    control_.advance(actors(), world_, nodes_, seconds);
}

std::vector<NewDirection> Player::move() {
    advance(frame_seconds);
    for (const int actor : actors()) {
        if (Entity& entity = world_.entities[actor]; entity.tow < 0 && entity.is_owned())
            world_.pull_trailers(entity, false);
    }
    return control_.take_new_directions();
}

void Player::merge(ActorStates next) {
    for (const int actor : actors()) {
        Entity& entity = world_.entities[actor];
        if (!entity.is_present || entity.is_owned() || entity.has_crashed) continue;
        ActorState& state = next.states[actor];
        if (entity.was_teleported || !next.present[actor]) {
            state = world_.state_of(entity);
        } else if (entity.owns_steering) {
            entity.speed = state.speed;
            state = world_.state_of(entity);
        } else {
            if (entity.owns_speed) state = at_speed_of(entity, state);
            entity.take_state(state);
        }
        world_.pull_trailers(entity, false);
    }
    for (const int actor : actors()) {
        Entity& entity = world_.entities[actor];
        if (entity.is_awaited) continue;
        if (entity.is_present && entity.has_left)
            world_.notes.not_done(phrase("{} is added again after it was deleted, which is left out."),
                                  entity.id);
        entity.has_left |= next.present[actor] && !entity.is_present;
        next.present[actor] = entity.is_present && !entity.has_left;
        if (next.present[actor] && entity.is_owned()) next.states[actor] = world_.state_of(entity);
    }
}

void Player::observe(ActorStates frame) {
    ++world_.frame;
    for (const int actor : actors()) {
        Entity& entity = world_.entities[actor];
        ActorState& state = frame.states[actor];
        if (entity.is_awaited && frame.present[actor]) {
            entity.is_awaited = false;
            entity.is_present = entity.was_teleported = true;
            if (!entity.owns_steering) entity.take_state(state);
        } else if (entity.is_present && !frame.present[actor] && !entity.has_left) {
            entity.is_present = false;
            entity.has_left = true;
        }
        if (entity.has_left && !entity.body.is_ideal) control_.end_all(entity, world_, nodes_);
        if (!frame.present[actor]) continue;
        if (entity.has_crashed)
            entity.take_state(state);
        else if (entity.body.is_ideal && entity.is_owned())
            state.z = world_.state_of(entity).z;
        else
            entity.spot.z = state.z;
        if (control_.direction_of(actor) && !frame.follows_direction[actor])
            control_.end_direction(entity, world_, nodes_);
    }
    measure(frame_seconds);
    settle(0);
    visit(0);
}

void Player::crash(int actor) {
    Entity& entity = world_.entities[actor];
    if (std::exchange(entity.has_crashed, true)) return;
    control_.end_all(entity, world_, nodes_);
    entity.owns_speed = entity.owns_steering = entity.is_shared = false;
}

void Player::measure(double seconds) {
    for (const int actor : actors()) {
        Entity& entity = world_.entities[actor];
        measure_motion(entity, seconds);
        const auto here =
            script_->watches_road_edge ? world_.travel_of(entity.spot, entity.route) : std::nullopt;
        count_while(here && world_.roads->is_off_road(here->place), entity.off_road_for, seconds);
    }
}

bool Player::stays(int actor) const {
    const Entity& entity = world_.entities[actor];
    return entity.speed == 0 && entity.first_speed == 0 && !entity.was_teleported && entity.tow < 0 &&
           !control_.is_moved(actor) && events_to_come_[actor] == 0;
}

void Player::continue_with(std::shared_ptr<const Story> story, std::span<const Actor> actors, int frame,
                           ActorStates now) {
    const auto old = std::exchange(script_, std::make_shared<const Script>(std::move(story), actors));
    std::vector<NodeState> old_nodes = std::exchange(nodes_, std::vector<NodeState>(script_->nodes.size()));
    std::map<std::string_view, int> by_name;
    for (const int node : script_->event_nodes) by_name.emplace(script_->nodes[node].name, node);
    // Each event has one action, whose node follows its own.
    nodes_.front() = old_nodes.front();
    for (const int node : old->event_nodes) {
        if (old_nodes[node].has_begun())
            std::move(&old_nodes[node], &old_nodes[node] + 2, &nodes_[by_name.at(old->nodes[node].name)]);
    }
    control_.renumber([&](int action) {
        const int node = by_name.at(old->nodes[action - 1].name);
        return std::pair(node + 1, &script_->nodes[node].event->actions.front().direction);
    });
    triggers_ = Triggers(script_->condition_count);
    watch(actors);
    world_.frame = frame;
    for (const int actor : *actors_) {
        Entity& entity = world_.entities[actor];
        entity.is_present = now.present[actor] != 0;
        entity.is_awaited = !entity.is_present && actors[actor].first_frame > frame;
        entity.has_left = !entity.is_present && !entity.is_awaited;
        if (entity.is_present && !entity.is_owned()) entity.take_state(now.states[actor]);
    }
}

void Player::take_last_events_of(const Player& other) {
    earlier_scripts_.emplace(world_.frame, std::exchange(script_, other.script_));
    nodes_.resize(script_->nodes.size());
    triggers_.resize(script_->condition_count);
    count_events_to_come();
}

}  // namespace nearmiss::story
