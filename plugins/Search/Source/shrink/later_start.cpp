#include "plugins/Search/Source/shrink/later_start.h"

#include "plugins/Search/Source/shrink/parameter_uses.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::search {
namespace {

/// What is always left before the failure: more than a driver needs to react and to brake in town.
constexpr int lead_seconds = 3;

/// A start is part of the test if a photo shows it, a parameter places an actor, or a goal counts from it.
bool is_start_fixed(const Scenario& scenario) {
    bool is_fixed = scenario.photo.has_value();
    for (const Event& event : scenario.story.initial) {
        story::for_each_clause(event, [&](const Clause& clause, const story::KindInfo& kind) {
            is_fixed |= kind.category != story::Category::action && uses_parameters(clause);
        });
    }
    return is_fixed || std::ranges::any_of(scenario.story.criteria, [](const Clause& criterion) {
               return story::kind_of(criterion, story::Category::criterion).field("time") != nullptr;
           });
}

bool is_manoeuvre(const Event& event) {
    return event.actions.size() == 1 && std::holds_alternative<Manoeuvre>(event.actions.front().direction);
}

/// An event that began during the scenario cannot be taken up halfway. A manoeuvre can.
bool cuts_an_event(const Scenario& scenario, int frame) {
    for (std::size_t index = 0; const EventRecord& record : scenario.rollouts.back().events) {
        const Event& event = scenario.story.events[index++];
        if (record.starts.empty() || is_manoeuvre(event)) continue;
        if (record.starts.front() > 0 && record.starts.front() < frame &&
            record.end.value_or(frame + 1) > frame)
            return true;
    }
    return false;
}

void cut_events(Story& story, std::span<const EventRecord> records, int frames) {
    std::set<std::string> over;
    for (std::size_t index = 0; Event& event : story.events) {
        const EventRecord& record = records[index++];
        if (record.end && *record.end <= frames) over.insert(event.name);
        for (Clause& action : event.actions) {
            if (auto* sketch = std::get_if<Sketch>(&action.direction); sketch && !sketch->times.empty()) {
                const auto past =
                    std::ranges::lower_bound(sketch->times, time_of(frames)) - sketch->times.begin();
                sketch->points.erase(sketch->points.begin(), sketch->points.begin() + past);
                sketch->times.erase(sketch->times.begin(), sketch->times.begin() + past);
                for (double& time : sketch->times) time -= time_of(frames);
            }
            auto* manoeuvre = std::get_if<Manoeuvre>(&action.direction);
            if (!manoeuvre || record.starts.empty() || record.starts.front() >= frames) continue;
            const std::vector<ActorState>& states = manoeuvre->states;
            const auto played =
                std::min<std::ptrdiff_t>(frames - record.starts.front(), std::ssize(states) - 1);
            *manoeuvre = manoeuvre_of({states.begin() + played, states.end()});
            event.trigger.clear();
            // One that has ended at rest still holds its actor there.
            if (manoeuvre->states.back().speed == 0) over.erase(event.name);
        }
    }
    story::remove_events(story, over);
}

/// A parameter that is nothing but such a time takes the change itself.
void shift_time_conditions(Story& story, int seconds) {
    constexpr double steps_per_second = 1e6;
    const auto earlier = [&](double time) {
        return std::round(std::max(time - seconds, 0.0) * steps_per_second) / steps_per_second;
    };
    std::map<std::string, int> uses = parameter_uses(story);
    story::for_each_clause(story, [&](Clause& clause, const story::KindInfo& kind) {
        if (kind.category != story::Category::condition || kind.name != "time") return;
        std::string& text = clause.fields["value"];
        const auto own = std::ranges::find_if(story.parameters,
                                              [&](const Parameter& each) { return text == "$" + each.name; });
        if (const auto time = story::number_in(text)) {
            text = story::text_of(earlier(*time));
        } else if (own != story.parameters.end() && uses[own->name] == 1 && story::number_in(own->value) &&
                   story::unit_named(own->unit).per_si == 1) {
            own->value = story::text_of(earlier(*story::number_in(own->value)));
            if (own->least) own->least = earlier(*own->least);
            if (own->most) own->most = earlier(*own->most);
        } else {
            text = story::substituted(fmt::format("${{$time - {}}}", seconds), "time", text);
        }
    });
}

void cut_recording(Rollout& recording, int frames) {
    recording.frame_count = std::max(recording.frame_count - frames, 1);
    for (Track& track : recording.tracks) {
        const Lamps lamps = track.lamps_at(frames);
        track = track.between(frames, track.end_frame());
        track.first_frame -= frames;
        std::erase_if(track.lamps, [&](const LampChange& change) { return change.frame <= frames; });
        for (LampChange& change : track.lamps) change.frame -= frames;
        if (lamps != Lamps()) track.lamps.insert(track.lamps.begin(), {0, lamps});
    }
    std::erase_if(recording.tracks, [](const Track& track) { return track.states.empty(); });
}

void cut_start(Scenario& scenario, int seconds) {
    const int frames = seconds * frames_per_second;
    const Rollout& rollout = scenario.rollouts.back();
    for (Actor& actor : scenario.actors) {
        const Track* track = rollout.find_track(actor.id);
        if (track && track->end_frame() <= frames) throw Error("it has left by then");
        if (track && track->at(frames)) actor.start = *track->at(frames);
        actor.first_frame = std::max(actor.first_frame - frames, 0);
    }
    cut_events(scenario.story, rollout.events, frames);
    shift_time_conditions(scenario.story, seconds);
    for (SignalProgram& program : scenario.signals) program.delay(-frames);
    for (Note& note : scenario.notes) note.frame = std::max(note.frame - frames, 0);
    for (Rollout& each : scenario.rollouts) {
        if (each.recorded) cut_recording(each, frames);
    }
}

}  // namespace

int start_later(Reduction& reduction) {
    const std::optional<int> frame = reduction.current().failure.frame;
    if (!frame || is_start_fixed(reduction.scenario())) return 0;
    const int latest = *frame / frames_per_second - lead_seconds;
    // The steps back grow, so that a long scenario takes few attempts.
    for (int seconds = latest, misses = 0; seconds > 0; --seconds) {
        if (cuts_an_event(reduction.scenario(), seconds * frames_per_second)) continue;
        if (reduction.attempt([&](Scenario& scenario) { cut_start(scenario, seconds); })) return seconds;
        seconds -= misses++ / 2;
    }
    return 0;
}

}  // namespace nearmiss::search
