#include "runtime/metrics/event_records.h"

#include <map>

#include "runtime/core/phrase.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss {
namespace {

EventRecord inferred_record(const Event& event, const Rollout& rollout) {
    // A log shows no direction but its own tracks.
    const auto is_shown = [&](const Clause& action) {
        return rollout.recorded ? std::holds_alternative<Manoeuvre>(action.direction)
                                : !std::holds_alternative<std::monostate>(action.direction);
    };
    const std::optional<int> frame = fixed_frame_of(event);
    if (!frame || !rollout.events.empty() || !std::ranges::all_of(event.actions, is_shown))
        return {.name = event.name, .problem = phrase("it has not been simulated yet")};
    if (*frame >= rollout.frame_count)
        return {.name = event.name, .problem = phrase("the rollout ends first")};
    return {.name = event.name, .starts = {*frame}, .is_endless = true};
}

}  // namespace

std::vector<EventRecord> event_records_of(const Story& story, const Rollout& rollout) {
    std::map<std::string_view, const EventRecord*> by_name;
    for (const EventRecord& record : rollout.events) by_name[record.name] = &record;
    std::vector<EventRecord> records;
    for (const Event& event : story.events) {
        const auto found = by_name.find(event.name);
        records.push_back(found != by_name.end() ? *found->second : inferred_record(event, rollout));
    }
    return records;
}

}  // namespace nearmiss
