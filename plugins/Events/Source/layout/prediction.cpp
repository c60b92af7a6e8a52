#include <algorithm>

#include "plugins/Events/Source/layout/stage.h"
#include "plugins/Events/Source/story/actions.h"
#include "runtime/sim/play_alone.h"

// The stage's questions to the story engine.

namespace nearmiss::scene {
namespace {

Track played(const Stage& stage, const Script& script) {
    const Actor actor{"actor", type_of(script.kind), script.size, 0, script.start()};
    const bool stands = script.speed == 0 && script.steps.empty();
    if (!script.way->covers(script.s)) return {.states = {actor.start}};
    if (stands) return {.states = std::vector(stage.last_frame + 1, actor.start)};
    Batch batch = stage.road;
    batch.add({actor}, {}, 0,
              {.initial = {start_of(stage, script, actor.id)}, .events = events_of(stage, script, actor.id)});
    std::vector<Track> tracks = std::move(play_alone(batch, {stage.seconds(), true}).front().tracks);
    return tracks.empty() ? Track{.states = {actor.start}} : std::move(tracks.front());
}

/// It stays valid for the next few predictions.
const Track& predicted(const Stage& stage, const Script& script) {
    constexpr std::size_t most_kept = 64;
    std::list<Prediction>& kept = stage.predictions;
    if (const auto found = std::ranges::find(kept, script, &Prediction::script); found != kept.end())
        kept.splice(kept.begin(), kept, found);
    else
        kept.push_front({script, played(stage, script)});
    if (kept.size() > most_kept) kept.pop_back();
    return kept.front().track;
}

}  // namespace

Track Stage::track_of(const Script& script) const {
    return predicted(*this, script);
}

ActorState Stage::state_at(const Script& script, double time) const {
    const Track& track = predicted(*this, script);
    const int frame = frame_nearest(previous_frame(time));
    ActorState state = track.continued_to(frame);
    state.position =
        lerp(state.position, track.continued_to(frame + 1).position, time * frames_per_second - frame);
    return state;
}

double Stage::station_at(const Script& script, double time) const {
    return time <= 0 ? script.s : script.way->station_of(state_at(script, time).position);
}

std::optional<int> Stage::first_contact(const Script& a, const Script& b) const {
    const Track &own = predicted(*this, a), &theirs = predicted(*this, b);
    for (int frame = 0; frame < std::min(own.end_frame(), theirs.end_frame()); ++frame) {
        if (overlap(box_of(a.size, own.states[frame]), box_of(b.size, theirs.states[frame]))) return frame;
    }
    return std::nullopt;
}

}  // namespace nearmiss::scene
