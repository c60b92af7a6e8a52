#include "runtime/sim/last_rollout.h"

#include <algorithm>

#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/sight/surroundings.h"
#include "runtime/sim/story_state.h"

namespace nearmiss {
namespace {

const Story& story_of(const Run& run) {
    static const Story empty;
    return run.story ? *run.story : empty;
}

bool have_timetables(const Story& before, const Story& now) {
    return timetable_of(before) && timetable_of(now);
}

/// The first frame in which one of the events can begin, if each waits for a fixed time or for an earlier one
/// of them to begin, and concerns only its own actors. Otherwise 0.
int first_frame_of(std::span<const Event> events) {
    const auto field = [](const Clause& condition, std::string_view name) {
        return story::field_of(condition, story::Category::condition, name);
    };
    int first = std::numeric_limits<int>::max();
    for (const Event& event : events) {
        const auto waits_for_earlier = [&](const Clause& condition) {
            return field(condition, "state") == "has begun" &&
                   std::ranges::count(events.data(), &event, field(condition, "event"), &Event::name) > 0;
        };
        // A delay remembers when its condition held, which one that waits for these events has not yet.
        const auto has_no_memory = [&](const Clause& condition) {
            return condition.kind == "event" && field(condition, "edge") == "none" &&
                   (waits_for_earlier(condition) ||
                    (field(condition, "state").starts_with("has ") && field(condition, "delay") == "0"));
        };
        if (!event.group.empty() || event.trigger.size() != 1 ||
            std::ranges::none_of(event.trigger.front(), waits_for_earlier) ||
            !std::ranges::all_of(event.trigger.front(), has_no_memory))
            first = std::min(first, fixed_frame_of(event).value_or(0));
        story::for_each_clause(event, [&](const Clause& clause, const story::KindInfo& kind) {
            if (kind.is_global || clause.fields.contains("other") || clause.fields.contains("actor"))
                first = 0;
        });
    }
    return first;
}

/// The last frame that is the same under two stories that differ only in their last events, as those of a
/// search do. 0 if they differ otherwise.
int frame_before_last_events(const Story& before, const Story& now) {
    const auto rest_of = [](const Story& story) {
        return std::tie(story.parameters, story.variables, story.initial, story.groups, story.stop);
    };
    const auto actors_of = [](std::span<const Event> events) {
        std::set<std::string_view> ids;
        for (const Event& event : events) ids.insert(event.actors.begin(), event.actors.end());
        return ids;
    };
    const auto [old, changed] = std::ranges::mismatch(before.events, now.events);
    const std::span<const Event> gone(old, before.events.end()), added(changed, now.events.end());
    if (rest_of(before) != rest_of(now) || gone.empty() || added.empty() ||
        actors_of(gone) != actors_of(added))
        return 0;
    return std::max(std::min(first_frame_of(gone), first_frame_of(added)) - 1, 0);
}

/// The last frame that is the same under both stories; 0 also if none is.
int last_shared_frame(const Story& before, const Story& now, int frame) {
    if (before == now) return frame;
    if (!have_timetables(before, now)) return std::min(frame, frame_before_last_events(before, now));
    if (before.parameters != now.parameters) return 0;
    // Both are walked in step, so the first difference in order ends the comparison.
    const auto [old, changed] = std::ranges::mismatch(before.events, now.events);
    for (const std::span<const Event> rest :
         {std::span(old, before.events.end()), std::span(changed, now.events.end())}) {
        for (const Event& event : rest) {
            const bool is_in_both =
                std::ranges::count(before.events, event) > 0 && std::ranges::count(now.events, event) > 0;
            if (!is_in_both) frame = std::min(frame, fixed_frame_of(event).value_or(0) - 1);
            if (frame <= 0) return 0;
        }
    }
    return frame;
}

int last_shared_frame(const Batch& before, const Batch& now, int frame) {
    if (before.map != now.map || before.actors != now.actors || before.runs.size() != now.runs.size() ||
        or_open_ground(before.surroundings) != or_open_ground(now.surroundings) || before.grip != now.grip ||
        before.has_impacts != now.has_impacts || before.imported != now.imported ||
        before.admits_only_with_room != now.admits_only_with_room)
        return 0;
    for (std::size_t index = 0; const Run& run : now.runs) {
        const Run& old = before.runs[index++];
        if (old.end != run.end || old.seed != run.seed || old.signals != run.signals) return 0;
        frame = last_shared_frame(story_of(old), story_of(run), frame);
        if (frame == 0 || !now.admits_only_with_room) continue;
        // One that is directed appears whether or not there is room.
        const auto were = directed_actors(story_of(old)), are = directed_actors(story_of(run));
        for (int slot = run.first; slot < run.end; ++slot) {
            const Actor& actor = now.actors[slot];
            if (actor.first_frame > 0 && were.contains(actor.id) != are.contains(actor.id))
                frame = std::min(frame, actor.first_frame - 1);
        }
    }
    return frame;
}

/// A frame of `before`, for going on with the stories of `now`.
Frame for_stories_of(const Batch& now, const Batch& before, Frame frame, const Frame& first) {
    for (std::size_t index = 0; index < now.runs.size(); ++index) {
        const Run& run = now.runs[index];
        if (story_of(before.runs[index]) == story_of(run)) continue;
        std::optional<story::Player>& player = story_state_of(frame).runs[index].player;
        if (!have_timetables(story_of(before.runs[index]), story_of(run))) {
            player->take_last_events_of(*story_state_of(first).runs[index].player);
            continue;
        }
        if (!player) player = story_state_of(first).runs[index].player;
        if (!player) continue;
        const auto count = static_cast<std::size_t>(run.end - run.first);
        player->continue_with(run.story ? run.story : std::make_shared<const Story>(),
                              std::span(now.actors).subspan(run.first, count), frame.number,
                              {std::span(frame.states).subspan(run.first, count),
                               std::span(frame.present).subspan(run.first, count),
                               {}});
    }
    return frame;
}

}  // namespace

struct LastRollout::Record {
    Batch batch;
    std::string driver;
    std::vector<std::shared_ptr<const Frame>> frames;
    Traces traces;
};

void LastRollout::run(Stepper& stepper, const Batch& batch, const std::string& driver, RolloutLength length,
                      const Progress& progress) {
    const int frame = frame_nearest(length.seconds);
    constexpr int most_frames = 40, least_stride = 5;
    std::unique_lock lock(mutex_);
    const std::shared_ptr<const Record> last = record_;
    lock.unlock();

    Record next{batch, driver};
    if (last && last->driver == driver) {
        const int shared = last_shared_frame(last->batch, batch, frame);
        for (const auto& kept : last->frames) {
            if (kept->number > shared) break;
            next.frames.push_back(
                std::make_shared<const Frame>(for_stories_of(batch, last->batch, *kept, stepper.frame())));
        }
        if (!next.frames.empty()) stepper.resume(*next.frames.back(), last->traces);
    }
    const int stride = std::max(least_stride, frame / most_frames);
    while (stepper.frame().number < frame) {
        progress.report("Simulating", static_cast<double>(stepper.frame().number) / frame);
        stepper.step();
        if (stepper.frame().number % stride == 0)
            next.frames.push_back(std::make_shared<const Frame>(stepper.frame()));
    }
    next.traces = stepper.traces();
    stepper.run(length, progress);
    lock.lock();
    record_ = std::make_shared<const Record>(std::move(next));
}

}  // namespace nearmiss
