#include "runtime/app/directing.h"

#include <fmt/format.h>

#include "runtime/scenario/story/editing.h"

namespace nearmiss {
namespace {

bool has_direction(const Clause& action) {
    return !std::holds_alternative<std::monostate>(action.direction);
}

/// The name that `direction_event` gives, or one with a time or a number after it.
bool has_default_name(const Event& event, const std::string& actor, const Clause& action) {
    return event.name.starts_with(fmt::format("{} {}", actor, action.kind));
}

Event event_for(const DirectionTarget& target, Direction direction) {
    Event event = direction_event(target.actor, std::move(direction),
                                  fixed_frame_of({.trigger = target.trigger}).value_or(0));
    event.trigger = target.trigger;
    return event;
}

/// The event itself if it has no other actor, or else a copy that takes this one out of it.
Event& own_event(Story& story, Event& event, const std::string& actor) {
    if (event.actors.size() == 1) return event;
    std::erase(event.actors, actor);
    Event copy = event;
    copy.name = story::free_event_name(story, event.name);
    copy.actors = {actor};
    copy.origin = {};
    std::erase_if(copy.actions, [](const Clause& action) {
        return story::kind_of(action, story::Category::action).is_global;
    });
    return story.events.emplace_back(std::move(copy));
}

std::string replace(Story& story, const DirectionTarget& target, Direction direction) {
    Event& event =
        own_event(story, *std::ranges::find(story.events, target.event, &Event::name), target.actor);
    const auto action = std::ranges::find_if(event.actions, has_direction);
    if (std::holds_alternative<std::monostate>(direction)) {
        event.actions.erase(action);
        if (event.actions.empty()) story::remove_events(story, {event.name});
        return {};
    }
    Event wanted = event_for(target, std::move(direction));
    const bool renames = has_default_name(event, target.actor, *action) && event.name != wanted.name;
    action->kind = wanted.actions.front().kind;
    action->direction = std::move(wanted.actions.front().direction);
    event.trigger = target.trigger;
    if (renames)
        story::rename_event(story, std::string(event.name), story::free_event_name(story, wanted.name));
    return event.name;
}

}  // namespace

DirectionTarget target_of(const std::string& actor, const DirectionRef& direction) {
    return {actor, direction.event->name, direction.event->trigger};
}

DirectionTarget last_target(const Story& story, const std::string& actor) {
    const std::vector<DirectionRef> directions = directions_of(story, actor);
    return directions.empty() ? DirectionTarget{actor} : target_of(actor, directions.back());
}

const Direction* direction_at(const Story& story, const DirectionTarget& target) {
    for (const DirectionRef& each : directions_of(story, target.actor)) {
        if (each.event->name == target.event) return each.direction;
    }
    return nullptr;
}

std::string set_direction(Scenario& scenario, const DirectionTarget& target, Direction direction) {
    Story& story = scenario.story;
    if (direction_at(story, target)) return replace(story, target, std::move(direction));
    if (std::holds_alternative<std::monostate>(direction)) return {};

    if (const std::optional<int> frame = fixed_frame_of({.trigger = target.trigger})) {
        const std::vector<DirectionRef> directions = directions_of(story, target.actor);
        // Of two that start together, only one would be followed.
        if (const auto same = std::ranges::find(directions, frame, &DirectionRef::frame);
            same != directions.end())
            return replace(story, target_of(target.actor, *same), std::move(direction));
        const auto is_manoeuvre = [](const DirectionRef& each) {
            return std::holds_alternative<Manoeuvre>(*each.direction);
        };
        if (std::ranges::all_of(directions, is_manoeuvre))
            direct(
                story, target.actor, {}, *frame,
                scenario.rollouts.empty() ? std::span<const EventRecord>() : scenario.rollouts.back().events);
    }
    Event event = event_for(target, std::move(direction));
    event.name = story::free_event_name(story, event.name);
    return story.events.emplace_back(std::move(event)).name;
}

Trigger trigger_after(const std::string& event) {
    return {{Clause{"event", {{"event", event}, {"state", "has ended"}}}}};
}

std::optional<Trigger> trigger_after_previous(const Story& story, const DirectionTarget& target) {
    std::optional<Trigger> trigger;
    for (const DirectionRef& each : directions_of(story, target.actor)) {
        if (each.event->name == target.event) break;
        trigger = trigger_after(each.event->name);
    }
    return trigger;
}

Trigger trigger_within(double metres, const std::string& other) {
    return {{Clause{"distance",
                    {{"actor", std::string(ego_id)},
                     {"other", other},
                     {"rule", "at most"},
                     {"value", fmt::to_string(metres)}}}}};
}

std::optional<int> first_start_of(const Rollout& rollout, std::string_view event) {
    const auto record = std::ranges::find(rollout.events, event, &EventRecord::name);
    if (record == rollout.events.end() || record->starts.empty()) return std::nullopt;
    return record->starts.front();
}

std::optional<int> first_start_of(const Rollout& rollout, const DirectionRef& direction) {
    return direction.frame ? direction.frame : first_start_of(rollout, direction.event->name);
}

CurrentDirection current_direction(std::span<const DirectionRef> directions, const Rollout& rollout,
                                   int frame) {
    CurrentDirection current{directions.front()};
    int latest = 0;
    for (const DirectionRef& each : directions) {
        const std::optional<int> start = first_start_of(rollout, each);
        if (!start || *start > frame || *start < latest) continue;
        current = {each, true};
        latest = *start;
    }
    return current;
}

}  // namespace nearmiss
