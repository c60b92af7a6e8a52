#include "runtime/core/phrase.h"
#include "runtime/story/actions.h"
#include "runtime/story/player.h"

// When events and groups begin and end, and what is told of them afterwards.

namespace nearmiss::story {
namespace {

/// Events that have not begun are waited for this long, or until the latest time that the story names.
constexpr double usual_wait = 60;
/// A stop trigger is waited for this much longer, while anything moves.
constexpr double longest_wait_for_stop = 600;
/// After the last action, so that what it causes is seen.
constexpr double seconds_after_action = 2;

}  // namespace

void Player::visit(int node) {
    if (nodes_[node].phase == Phase::standby && may_start(node)) start(node);
    if (nodes_[node].phase != Phase::running) return;
    std::vector<int> unused;
    if (triggers_.fires(script_->nodes[node].stop, world_, nodes_, unused)) {
        if (node != 0) return stop(node);
        // The rollout may have been asked to last longer, and the story then plays on.
        if (!stopped_at_) stopped_at_ = world_.frame;
    }
    for (const int child : script_->nodes[node].children) visit(child);
    // Whatever is done from now on is no initial action.
    if (node == 0) nodes_.front().transitions[NodeState::start] = 1;
}

bool Player::may_start(int node) {
    const Node& own = script_->nodes[node];
    if (own.action) return true;
    NodeState& state = nodes_[node];
    state.triggering.clear();
    if (!own.trigger.empty() && !triggers_.fires(own.trigger, world_, nodes_, state.triggering)) return false;
    if (std::ranges::any_of(own.actors, [&](int actor) { return world_.entities[actor].is_awaited; }))
        return false;
    if (own.priority == EventPriority::parallel) return true;
    for (const int other : script_->nodes[own.parent].children) {
        if (nodes_[other].phase != Phase::running) continue;
        if (own.priority == EventPriority::skip) {
            ++state.transitions[NodeState::skip];
            return false;
        }
        stop(other);
    }
    return true;
}

void Player::start(int node) {
    const Node& own = script_->nodes[node];
    NodeState& state = nodes_[node];
    if (!state.has_begun()) {
        last_activity_ = world_.frame;
        for (const int actor : own.actors) --events_to_come_[actor];
    }
    state.phase = Phase::running;
    ++state.runs;
    ++state.transitions[NodeState::start];
    for (const int child : own.children) {
        nodes_[child].phase = Phase::standby;
        nodes_[child].runs = 0;
    }
    if (own.action) return run(node);
    state.record.starts.push_back(world_.frame);
    state.record.end.reset();
}

void Player::run(int node) {
    const Node& own = script_->nodes[node];
    const Term& action = *own.action;  // NOLINT(bugprone-unchecked-optional-access)
    if (action.kind().is_global) return attempt(world_, nodes_[node], [&] { do_global(action, world_); });
    std::vector<int> actors = script_->nodes[own.parent].actors;
    int triggered = own.parent;
    // OpenSCENARIO takes those of the act.
    if (!own.event->group.empty()) triggered = script_->nodes[triggered].parent;
    while (triggered > 0 && script_->nodes[triggered].trigger.empty())
        triggered = script_->nodes[triggered].parent;
    for (const int actor :
         own.event->adds_triggering_actors ? nodes_[triggered].triggering : std::vector<int>()) {
        if (std::ranges::count(actors, actor) == 0) actors.push_back(actor);
    }
    if (action.has("actor")) actors = {action.actors("actor").front()};
    if (actors.empty()) attempt(world_, nodes_[node], [&] { throw action.fault(phrase("has no actors")); });
    for (const int actor : actors) {
        Entity& entity = world_.entities[actor];
        if (is_left_to_planner(action, entity)) continue;
        const bool is_too_late =
            entity.has_crashed && (action.kind().takes != Takes::nothing || action.is("appear"));
        if (is_too_late && own.event->is_optional) continue;
        attempt(world_, nodes_[node], [&] {
            if (is_too_late)
                throw action.fault(fmt::format(phrase("begins after {} has crashed"), entity.id));
            const bool needs_body = action.kind().takes != Takes::nothing && !action.is("follow");
            if (needs_body && (entity.has_left || (!entity.is_present && !entity.body.is_ideal)))
                throw action.fault(fmt::format(phrase("begins when {} is not in the scene"), entity.id));
            control_.start(action, node, entity, world_, nodes_);
        });
    }
}

void Player::stop(int node) {
    NodeState& state = nodes_[node];
    if (state.phase == Phase::complete) return;
    if (state.phase == Phase::running) state.record.end = world_.frame;
    state.phase = Phase::complete;
    ++state.transitions[NodeState::stop];
    control_.stop(node, world_, nodes_);
    for (const int child : script_->nodes[node].children) stop(child);
}

void Player::settle(int node) {
    NodeState& state = nodes_[node];
    if (state.phase != Phase::running) return;
    const Node& own = script_->nodes[node];
    for (const int child : own.children) settle(child);
    if (node == 0 || state.motions > 0 ||
        std::ranges::any_of(own.children, [&](int child) { return nodes_[child].phase != Phase::complete; }))
        return;
    ++state.transitions[NodeState::end];
    state.record.end = world_.frame;
    state.phase = state.runs < own.repeats ? Phase::standby : Phase::complete;
}

std::optional<int> Player::last_frame(int least, int most) const {
    const int frame = world_.frame;
    if (frame < least) return std::nullopt;
    if (stopped_at_) return frame;
    const double named =
        std::max(script_->latest_time + frame_seconds, time_of(last_activity_)) + script_->longest_delay;
    const int enough = std::clamp(frame_nearest(std::min(std::max(usual_wait, named), time_of(most))), least,
                                  std::max(least, most));
    if (triggers_.may_fire(script_->nodes.front().stop)) {
        const auto is_moving = [](const Entity& entity) { return entity.is_present && entity.speed != 0; };
        const int wait =
            std::ranges::any_of(world_.entities, is_moving) ? frame_nearest(longest_wait_for_stop) : 0;
        return frame >= std::min(enough + wait, most) ? std::optional(enough) : std::nullopt;
    }
    // A direction that began within the least length does not make it longer.
    const std::optional<int> busy = last_activity_ >= least && last_activity_ > 0
                                        ? std::max(last_motion_.value_or(0), last_activity_)
                                        : last_motion_;
    const int over = std::min(std::max(least, busy ? *busy + frame_nearest(seconds_after_action) : 0),
                              std::max(enough, last_activity_ + frame_nearest(seconds_after_action)));
    const auto is_to_come = [&](int node) {
        const Node& own = script_->nodes[node];
        return !nodes_[node].has_begun() && nodes_[node].phase == Phase::standby && !own.event->is_optional &&
               (own.trigger.empty() || triggers_.may_fire(own.trigger));
    };
    const int needed = std::ranges::any_of(script_->event_nodes, is_to_come) ? std::max(enough, over) : over;
    return frame >= std::min(needed, most) ? std::optional(std::min(over, frame)) : std::nullopt;
}

std::string Player::why_not_begun(int node) const {
    const Node& own = script_->nodes[node];
    const NodeState& state = nodes_[node];
    if (own.parent > 0 && !nodes_[own.parent].has_begun())
        return fmt::format(phrase("{} never began: {}"), script_->nodes[own.parent].name,
                           why_not_begun(own.parent));
    for (const int actor : own.actors) {
        if (world_.entities[actor].is_awaited)
            return fmt::format(phrase("{} appears only after the end"), world_.entities[actor].id);
    }
    if (state.transitions[NodeState::skip] > 0)
        return phrase("it was skipped, since another event was running");
    if (own.trigger.empty() || state.has_begun()) return phrase("the rollout ended first");
    return triggers_.why_not_fired(own.trigger, script_->values);
}

EventRecord Player::record_of(int node, int last_frame) const {
    const Node& own = script_->nodes[node];
    EventRecord record = nodes_[node].record;
    record.name = own.name;
    std::erase_if(record.starts, [&](int frame) { return frame > last_frame; });
    if (record.end > last_frame) record.end.reset();
    const auto is_planners = [&](int action) {
        return std::ranges::all_of(own.actors, [&](int actor) {
            const std::optional<Term>& term = script_->nodes[action].action;
            return term && is_left_to_planner(*term, world_.entities[actor]);
        });
    };
    record.is_left_to_planner = !own.actors.empty() && std::ranges::any_of(own.children, is_planners);
    if (record.starts.empty()) {
        record.problem = why_not_begun(node);
        return record;
    }
    record.is_endless = !record.end && std::ranges::any_of(own.children, [&](int action) {
        return nodes_[action].motions > 0;
    }) && std::ranges::all_of(own.children, [&](int action) {
        return control_.is_endless(action, nodes_[action]);
    });
    for (const int action : own.children) {
        if (record.problem.empty()) record.problem = nodes_[action].record.problem;
    }
    return record;
}

void Player::explain(Rollout& rollout) const {
    const int last = rollout.frame_count - 1;
    Notes notes = world_.notes;
    for (const int node : script_->event_nodes) {
        const EventRecord& record = rollout.events.emplace_back(record_of(node, last));
        const Event& event = *script_->nodes[node].event;
        if (record.starts.empty() && !record.is_left_to_planner &&
            (!event.is_optional || !event.origin.place.empty()))
            notes.not_done(phrase("These events never began: {}."),
                           fmt::format("\"{}\" ({})", event.name, record.problem));
    }
    for (const Parameter& parameter : script_->story->parameters) {
        const std::optional<double> value = number_of(parameter, script_->values);
        if (value && (*value < parameter.least.value_or(*value) || *value > parameter.most.value_or(*value)))
            notes.assumed(phrase("These parameters lie outside their ranges, and are used as they are: {}."),
                          parameter.name);
    }
    notes.add_to(rollout.account);
    if (!stopped_at_ && !rollout.has_fixed_length && !script_->nodes.front().stop.empty())
        rollout.account.assumed.push_back(fmt::format(
            phrase("The story had not stopped after {} s, so it was cut off there."), time_of(last)));
    for (const SignalProgram& program : *world_.signals) {
        if (std::ranges::count(script_->switched_lights, program.signal) > 0)
            rollout.signals.push_back(program);
    }
}

}  // namespace nearmiss::story
