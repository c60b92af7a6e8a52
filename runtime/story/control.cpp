#include "runtime/story/control.h"

#include "runtime/scenario/manoeuvre.h"
#include "runtime/story/actions.h"
#include "runtime/story/trajectory.h"
#include "runtime/story/vehicle.h"

namespace nearmiss::story {

void Control::take_over(Entity& entity, World& world) {
    if (!entity.owns_steering) settle_on_course(entity, world);
    entity.owns_speed = entity.owns_steering = true;
    entity.is_shared = false;
}

void Control::start(const Term& action, int node, Entity& entity, World& world, std::span<NodeState> nodes) {
    if (action.clause().direction.index() > 0) return begin_direction(action, node, entity, world, nodes);
    if (action.is("hand_back")) return hand_back(action, entity, world, nodes);
    const Takes takes = action.kind().takes;
    const int actor = world.index_of(entity);
    const Direction* direction = direction_of(actor);
    if (takes == Takes::speed && direction && std::holds_alternative<Manoeuvre>(*direction))
        keep_path_of_manoeuvre(entity, world, nodes);

    const Entity before = entity;
    // An adapter goes on steering under a speed action.
    if (takes == Takes::speed && !entity.owns_steering && (entity.is_shared || direction_of(actor))) {
        entity.owns_speed = entity.is_shared = true;
    } else if (takes != Takes::nothing) {
        const bool leaves_speed = takes == Takes::steering && entity.is_shared && !entity.owns_speed;
        take_over(entity, world);
        entity.is_shared = leaves_speed;
        entity.owns_speed = !leaves_speed;
    }
    Motion motion;
    try {
        motion = start_action(action, entity, world);
    } catch (const Error&) {
        entity = before;
        throw;
    }
    if (entity.owns_steering && direction_of(actor)) {
        drop_direction(actor, nodes);
        new_directions_.push_back({actor});
    }
    add(std::move(motion), node, entity, world, nodes);
}

void Control::begin_direction(const Term& action, int node, Entity& entity, World& world,
                              std::span<NodeState> nodes) {
    const int actor = world.index_of(entity);
    end_all(entity, world, nodes);
    entity.owns_speed = entity.owns_steering = entity.is_shared = false;
    owners_[actor] = {.direction = &action.clause().direction,
                      .direction_node = node,
                      .direction_start = world.state_of(entity)};
    ++nodes[node].motions;
    new_directions_.push_back({actor, &action.clause().direction});
}

void Control::hand_back(const Term& action, Entity& entity, World& world, std::span<NodeState> nodes) {
    const bool speed = action.text("what") != "steering", steering = action.text("what") != "speed";
    cancel(speed, steering, entity, world, nodes);
    if (const int actor = world.index_of(entity); steering && direction_of(actor)) {
        drop_direction(actor, nodes);
        new_directions_.push_back({actor});
    }
    entity.owns_speed &= !speed;
    entity.owns_steering &= !steering;
    entity.is_shared = entity.owns_speed || entity.owns_steering;
}

void Control::keep_path_of_manoeuvre(Entity& entity, World& world, std::span<NodeState> nodes) {
    const int actor = world.index_of(entity);
    const Owners owners = owners_[actor];
    const auto path = std::make_shared<const Trajectory>(
        laid_out(std::get<Manoeuvre>(*owners.direction), owners.direction_start, 0).states);
    drop_direction(actor, nodes);
    new_directions_.push_back({actor});
    take_over(entity, world);
    if (path->length() == 0 || entity.body.centre != Vec2{}) return;
    entity.on_path = {path, path->s_of(entity.spot.pose.position)};
    Motion motion = path_motion(path, entity.on_path.second, entity);
    // The speed action may keep it from ever getting there.
    motion.is_endless = true;
    add(std::move(motion), owners.direction_node, entity, world, nodes);
}

void Control::add(Motion motion, int node, Entity& entity, World& world, std::span<NodeState> nodes) {
    const int actor = world.index_of(entity);
    // The new motion has already said where it steers.
    const auto own = std::tuple(entity.on_path, entity.goes_straight, entity.spot, entity.slip);
    cancel(motion.sets_speed, motion.steers, entity, world, nodes);
    if (motion.steers) std::tie(entity.on_path, entity.goes_straight, entity.spot, entity.slip) = own;
    if (motion.sets_speed) entity.speed_before_bend.reset();
    if (!motion.step) return;
    const Key key{node, count_++};
    if (motion.sets_speed) owners_[actor].speed = key;
    if (motion.steers) owners_[actor].steering = key;
    running_.emplace(key, Running{std::move(motion), actor});
    ++nodes[node].motions;
    if (node != initial) return;
    // Later actions may depend on what an initial one sets.
    entity.first_speed = entity.speed;
    step(key, world, nodes, 0);
}

void Control::cancel(bool speed, bool steering, Entity& entity, World& world, std::span<NodeState> nodes) {
    const Owners& owners = owners_[world.index_of(entity)];
    if (speed && owners.speed) remove(*owners.speed, world, nodes);
    if (steering && owners.steering) remove(*owners.steering, world, nodes);
}

void Control::drop_direction(int actor, std::span<NodeState> nodes) {
    if (std::exchange(owners_[actor].direction, nullptr)) --nodes[owners_[actor].direction_node].motions;
}

void Control::remove(Key key, World& world, std::span<NodeState> nodes) {
    const Running ended = std::move(running_.extract(key).mapped());
    --nodes[key.first].motions;
    if (ended.motion.sets_speed) owners_[ended.actor].speed.reset();
    if (!ended.motion.steers) return;
    owners_[ended.actor].steering.reset();
    Entity& entity = world.entities[ended.actor];
    entity.on_path = {};
    if (entity.body.is_ideal || entity.spot.place) return;
    // It was on a path of its own.
    const std::optional<double> speed = entity.speed_before_bend;
    settle_on_course(entity, world);
    entity.speed_before_bend = speed;
}

void Control::stop(int node, World& world, std::span<NodeState> nodes) {
    while (true) {
        const auto next = running_.lower_bound({node, 0});
        if (next == running_.end() || next->first.first != node) break;
        remove(next->first, world, nodes);
    }
    for (int actor = 0; nodes[node].motions > 0 && actor < std::ssize(owners_); ++actor) {
        if (!direction_of(actor) || owners_[actor].direction_node != node) continue;
        drop_direction(actor, nodes);
        new_directions_.push_back({actor});
    }
}

void Control::end_direction(Entity& entity, World& world, std::span<NodeState> nodes) {
    const int actor = world.index_of(entity);
    const bool comes_to_rest = std::holds_alternative<Manoeuvre>(*direction_of(actor)) && entity.speed == 0;
    drop_direction(actor, nodes);
    if (comes_to_rest || entity.owns_speed) take_over(entity, world);
}

void Control::end_all(Entity& entity, World& world, std::span<NodeState> nodes) {
    cancel(true, true, entity, world, nodes);
    drop_direction(world.index_of(entity), nodes);
}

void Control::step(Key key, World& world, std::span<NodeState> nodes, double seconds) {
    Running& running = running_.at(key);
    Entity& entity = world.entities[running.actor];
    if (entity.is_awaited) return;
    bool is_done = true;
    attempt(world, nodes[key.first], [&] { is_done = running.motion.step(entity, world, seconds); });
    if (is_done) remove(key, world, nodes);
}

void Control::advance(std::span<const int> actors, World& world, std::span<NodeState> nodes, double seconds) {
    // A vehicle is steered once its speed is settled.
    const auto step_all = [&](bool is_second_pass) {
        for (auto next = running_.begin(); next != running_.end();) {
            const auto& [key, running] = *next++;
            if (is_second_pass == (running.motion.steers && !running.motion.sets_speed &&
                                   !world.entities[running.actor].body.is_ideal))
                step(key, world, nodes, seconds);
        }
    };
    for (const int actor : actors) owners_[actor].had_speed = owners_[actor].speed.has_value();
    step_all(false);
    for (const int actor : actors) {
        Entity& entity = world.entities[actor];
        if ((seconds > 0 || entity.body.cornering) && entity.is_present && entity.is_owned() &&
            !entity.body.is_ideal && entity.tow < 0 && (!entity.was_moved || seconds == 0))
            slow_for_bends(entity, world, owners_[actor].had_speed, seconds);
    }
    step_all(true);
    for (const int actor : actors) {
        Entity& entity = world.entities[actor];
        if (!entity.is_present || !entity.owns_steering || entity.tow >= 0) continue;
        if (!entity.was_moved) world.drive(entity, entity.metres_in(seconds));
        turn_body(entity);
    }
}

bool Control::has_finite_motion() const {
    return std::ranges::any_of(running_, [](const auto& each) { return !each.second.motion.is_endless; });
}

bool Control::has_timed_motion() const {
    return std::ranges::any_of(running_, [](const auto& each) { return each.second.motion.is_timed; });
}

bool Control::is_endless(int node, const NodeState& state) const {
    return std::count_if(running_.lower_bound({node, 0}), running_.lower_bound({node + 1, 0}),
                         [](const auto& each) { return each.second.motion.is_endless; }) == state.motions;
}

void Control::renumber(const std::function<std::pair<int, const Direction*>(int node)>& moved) {
    for (NewDirection& each : new_directions_) {
        const Owners& owners = owners_[each.actor];
        each.direction = owners.direction ? moved(owners.direction_node).second : nullptr;
    }
    for (Owners& owners : owners_) {
        if (owners.direction)
            std::tie(owners.direction_node, owners.direction) = moved(owners.direction_node);
    }
}

}  // namespace nearmiss::story
