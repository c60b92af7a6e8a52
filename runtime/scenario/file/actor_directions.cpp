#include "runtime/scenario/file/actor_directions.h"

#include <charconv>

#include "runtime/core/phrase.h"
#include "runtime/scenario/file/members.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss {
namespace {

/// From a driver such as "sketch adapter until 3.0 s, then traffic model".
std::optional<int> frame_of_hand_back(const Track& track) {
    constexpr std::string_view before = " until ";
    const std::size_t at = track.driver.rfind(before);
    if (at == std::string::npos || !track.driver.ends_with("then traffic model")) return std::nullopt;
    double seconds = 0;
    std::from_chars(&track.driver[at + before.size()], track.driver.data() + track.driver.size(), seconds);
    return seconds >= 0 && seconds <= max_seconds ? std::optional(frame_nearest(seconds)) : std::nullopt;
}

/// `next` is the event after it in the story, and `track` that of its actor. Either may be null.
EventRecord record_of(const Event& event, const Event* next, const Track* track) {
    EventRecord record{event.name};
    const int start = std::max(fixed_frame_of(event).value_or(0), track ? track->first_frame : 0);
    if (!track || !track->at(start)) {
        record.problem = phrase("its actor is not there at that time");
        return record;
    }
    record.starts = {start};
    record.end = next && next->actors == event.actors ? fixed_frame_of(*next) : frame_of_hand_back(*track);
    if (record.end >= track->end_frame()) record.end.reset();
    return record;
}

}  // namespace

std::vector<Event> events_in_actor(const Json& json, const Actor& actor) {
    Direction direction = direction_in(json);
    int frame = 0;
    Manoeuvre lead_in;
    take_if_present(json, "direction_frame", frame);
    take_if_present(json, "lead_in", lead_in);
    if (frame < 0 || time_of(frame) > max_seconds)
        throw Error("the direction of \"{}\" does not start between 0 and {} s", actor.id, max_seconds);

    std::vector<Event> events;
    if (std::holds_alternative<std::monostate>(direction)) return events;
    if (!lead_in.states.empty() && frame > actor.first_frame)
        events.push_back(direction_event(actor.id, std::move(lead_in)));
    events.push_back(direction_event(actor.id, std::move(direction), frame));
    return events;
}

void add_event_records(Scenario& scenario) {
    const std::vector<Event>& events = scenario.story.events;
    for (Rollout& rollout : scenario.rollouts) {
        if (rollout.recorded) continue;
        for (const Event& event : events) {
            const std::string& actor = event.actors.front();
            EventRecord record =
                record_of(event, &event == &events.back() ? nullptr : &event + 1, rollout.find_track(actor));
            record.is_left_to_planner = actor == ego_id && rollout.account.models.contains("planner");
            if (record.is_left_to_planner && !record.starts.empty()) record.end = record.starts.front();
            rollout.events.push_back(std::move(record));
        }
    }
}

}  // namespace nearmiss
