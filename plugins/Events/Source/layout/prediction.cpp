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

/// How far it gets between two times at the speeds that it is told.
double metres_between(const Script& script, double from, double to) {
    const int steps = std::max(1, frame_nearest(to - from));
    double metres = 0;
    for (int step = 0; step < steps; ++step)
        metres += script.speed_at(std::lerp(from, to, (step + 0.5) / steps));
    return script.facing * metres * (to - from) / steps;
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
    if (time <= 0) return script.s;
    const double known = std::min(time, time_of(predicted(*this, script).end_frame() - 1));
    return script.way->station_of(state_at(script, known).position) + metres_between(script, known, time);
}

std::optional<double> Stage::time_at(const Script& script, double s) const {
    constexpr int most_frames = 60 * frames_per_second;
    const int known = predicted(*this, script).end_frame();
    double here = script.s;
    for (int frame = 1; frame <= most_frames; ++frame) {
        const double next = frame < known ? station_at(script, time_of(frame))
                                          : here + metres_between(script, time_of(frame - 1), time_of(frame));
        if (next != here && (s - here) * (s - next) <= 0)
            return time_of(frame - 1) + frame_seconds * (s - here) / (next - here);
        here = next;
    }
    return std::nullopt;
}

std::optional<int> Stage::first_contact(const Script& a, const Script& b) const {
    const Track &own = predicted(*this, a), &theirs = predicted(*this, b);
    for (int frame = 0; frame < std::min(own.end_frame(), theirs.end_frame()); ++frame) {
        if (overlap(box_of(a.size, own.states[frame]), box_of(b.size, theirs.states[frame]))) return frame;
    }
    return std::nullopt;
}

void Stage::pass_through(Script& script, double s, double time) const {
    constexpr int most_attempts = 12;
    constexpr double near_enough = 1e-3, least_slope = 0.1;
    script.s = s - metres_between(script, 0, time);
    if (!script.way->is_on_lanes) return;
    // The secant method. Where it slows for a bend, a later start arrives only a little further on.
    double slope = 1, miss = station_at(script, time) - s;
    for (int attempt = 0; attempt < most_attempts && std::abs(miss) > near_enough; ++attempt) {
        const double step = -miss / slope;
        script.s += step;
        const double before = std::exchange(miss, station_at(script, time) - s);
        slope = std::max((miss - before) / step, least_slope);
    }
}

}  // namespace nearmiss::scene
