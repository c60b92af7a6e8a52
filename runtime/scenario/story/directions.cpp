#include "runtime/scenario/story/directions.h"

#include <fmt/format.h>

#include "runtime/scenario/scenario.h"
#include "runtime/scenario/story/editing.h"

namespace nearmiss {
namespace {

using story::Category;

bool has_direction(const Clause& action) {
    return action.direction.index() > 0;
}

bool moves(const Clause& action) {
    return story::kind_of(action, Category::action).takes != story::Takes::nothing;
}

bool is_only_of(const Event& event, std::string_view actor) {
    return event.actors.size() == 1 && event.actors.front() == actor;
}

bool is_fixed_direction(const Event& event) {
    return event.actions.size() == 1 && has_direction(event.actions.front()) && fixed_frame_of(event);
}

/// Takes the moves and hand-backs out of the actor's events that the user did not make, and returns the names
/// of those that are left empty.
std::set<std::string> drop_given_moves(Story& story, const std::string& actor, int frame,
                                       std::span<const EventRecord> played) {
    std::set<std::string> emptied;
    for (Event& event : story.events) {
        if (event.origin.key.empty() || !is_only_of(event, actor)) continue;
        const auto record = std::ranges::find(played, event.name, &EventRecord::name);
        if (record != played.end() && !record->starts.empty() && record->starts.front() < frame) continue;
        const auto goes = [](const Clause& action) { return moves(action) || action.kind == "hand_back"; };
        if (std::erase_if(event.actions, goes) > 0 && event.actions.empty()) emptied.insert(event.name);
    }
    return emptied;
}

}  // namespace

Clause action_of(Direction direction) {
    Clause action{std::string(story::direction_kinds.at(direction.index()))};
    action.direction = std::move(direction);
    return action;
}

Trigger trigger_at(int frame) {
    if (frame <= 0) return {};
    return {{Clause{"time", {{"rule", "at least"}, {"value", story::text_of(time_of(frame))}}}}};
}

std::optional<int> fixed_frame_of(const Event& event) {
    if (!event.group.empty() || event.repeats != "1" || event.priority != EventPriority::parallel)
        return std::nullopt;
    if (event.trigger.empty()) return 0;
    if (event.trigger.size() > 1 || event.trigger.front().size() != 1) return std::nullopt;
    const Clause& condition = event.trigger.front().front();
    if (condition.kind != "time") return std::nullopt;
    const auto field = [&](std::string_view name) {
        return story::field_of(condition, Category::condition, name);
    };
    const auto seconds = story::number_in(field("value"));
    if (!seconds || field("rule") != "at least" || field("edge") != "none" ||
        story::number_in(field("delay")) != 0)
        return std::nullopt;
    constexpr double rounding = 1e-6;
    return static_cast<int>(
        std::ceil(std::clamp(*seconds - rounding, 0.0, 2 * max_seconds) * frames_per_second));
}

std::vector<DirectionRef> directions_of(const Story& story, std::string_view actor) {
    std::vector<DirectionRef> found;
    for (const Event& event : story.events) {
        if (std::ranges::find(event.actors, actor) == event.actors.end()) continue;
        for (const Clause& action : event.actions) {
            if (has_direction(action)) found.push_back({&event, &action.direction, fixed_frame_of(event)});
        }
    }
    return found;
}

std::map<std::string, std::vector<DirectionRef>, std::less<>> directions_by_actor(const Story& story) {
    std::map<std::string, std::vector<DirectionRef>, std::less<>> found;
    for (const Event& event : story.events) {
        for (const Clause& action : event.actions) {
            if (!has_direction(action)) continue;
            for (const std::string& actor : event.actors)
                found[actor].push_back({&event, &action.direction, fixed_frame_of(event)});
        }
    }
    return found;
}

bool is_directed(const Story& story, std::string_view actor) {
    const auto directs = [&](const Event& event) {
        return std::ranges::find(event.actors, actor) != event.actors.end() &&
               std::ranges::any_of(event.actions, moves);
    };
    return std::ranges::any_of(story.initial, directs) || std::ranges::any_of(story.events, directs);
}

std::set<std::string, std::less<>> directed_actors(const Story& story) {
    std::set<std::string, std::less<>> ids;
    for (const auto* events : {&story.initial, &story.events}) {
        for (const Event& event : *events) {
            if (std::ranges::any_of(event.actions, moves))
                ids.insert(event.actors.begin(), event.actors.end());
        }
    }
    return ids;
}

void direct(Story& story, const std::string& actor, Direction direction, int frame,
            std::span<const EventRecord> played) {
    const bool is_empty = direction.index() == 0;
    std::set<std::string> gone = drop_given_moves(story, actor, frame, played);
    std::optional<std::size_t> replaced;
    for (std::size_t index = 0; index < story.events.size(); ++index) {
        const Event& event = story.events[index];
        if (!is_only_of(event, actor) || !is_fixed_direction(event) || fixed_frame_of(event) < frame)
            continue;
        if (!is_empty && !replaced)
            replaced = index;
        else
            gone.insert(event.name);
    }
    if (!is_empty) {
        Event event = direction_event(actor, std::move(direction), frame);
        if (replaced) {
            // What waited for the old direction waits for the new one. A name that the user chose stays.
            Event& old = story.events[*replaced];
            const bool is_named_by_us =
                old.name.starts_with(fmt::format("{} {}", actor, old.actions.front().kind));
            old.trigger = std::move(event.trigger);
            old.actions = std::move(event.actions);
            if (is_named_by_us && old.name != event.name)
                story::rename_event(story, std::string(old.name), story::free_event_name(story, event.name));
        } else {
            event.name = story::free_event_name(story, event.name);
            story.events.push_back(std::move(event));
        }
    }
    story::remove_events(story, gone);
}

Event direction_event(const std::string& actor, Direction direction, int frame) {
    Event event{fmt::format("{} {}", actor, story::direction_kinds.at(direction.index())),
                {actor},
                trigger_at(frame)};
    if (frame > 0) event.name += fmt::format(" at {} s", time_of(frame));
    event.actions.push_back(action_of(std::move(direction)));
    return event;
}

std::optional<std::vector<TimedDirection>> timetable_of(const Story& story) {
    if (!story.initial.empty() || !story.stop.empty() ||
        !std::ranges::all_of(story.events, is_fixed_direction))
        return std::nullopt;
    std::vector<TimedDirection> timetable;
    for (const Event& event : story.events) {
        for (const std::string& actor : event.actors)
            timetable.push_back({fixed_frame_of(event).value_or(0), actor, &event.actions.front().direction});
    }
    std::ranges::stable_sort(timetable, {}, &TimedDirection::frame);
    return timetable;
}

}  // namespace nearmiss
