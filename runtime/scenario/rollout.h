#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "runtime/core/account.h"
#include "runtime/scenario/direction.h"
#include "runtime/scenario/review.h"
#include "runtime/scenario/signal_program.h"

namespace nearmiss {

inline constexpr int frames_per_second = 10;
inline constexpr double frame_seconds = 1.0 / frames_per_second;

constexpr double time_of(int frame) {
    return static_cast<double>(frame) / frames_per_second;
}

inline int frame_nearest(double seconds) {
    return static_cast<int>(std::lround(seconds * frames_per_second));
}

/// What an actor shows to others.
struct Lamps {
    bool left_indicator = false;
    bool right_indicator = false;
    bool brake = false;
    bool left_door = false;  ///< It is open.
    bool right_door = false;

    bool operator==(const Lamps&) const = default;
};

struct LampChange {
    int frame = 0;
    Lamps lamps;  ///< From that frame on.

    bool operator==(const LampChange&) const = default;
};

/// One actor's states, without gaps, for as long as it is present.
struct Track {
    std::string actor;
    std::string driver;  ///< What drove it, for the reviewer: "recorded", say.
    int first_frame = 0;
    std::vector<ActorState> states;
    std::vector<LampChange> lamps;  ///< In the order of their frames.

    Lamps lamps_at(int frame) const {
        const auto next = std::ranges::upper_bound(lamps, frame, {}, &LampChange::frame);
        return next == lamps.begin() ? Lamps{} : next[-1].lamps;
    }
    /// One past the last frame.
    int end_frame() const { return first_frame + static_cast<int>(states.size()); }
    /// Null while the actor is absent.
    const ActorState* at(int frame) const {
        return frame >= first_frame && frame < end_frame() ? &states[frame - first_frame] : nullptr;
    }
    /// After its end, it goes on at its last velocity. `frame` is not before its start.
    ActorState continued_to(int frame) const {
        if (const ActorState* state = at(frame)) return *state;
        ActorState state = states.back();
        state.position = state.pose() * Vec2{state.speed * time_of(frame + 1 - end_frame()), 0};
        return state;
    }
    /// The frames that it has from `first` to `last`, both included.
    Track between(int first, int last) const {
        first = std::clamp(first, first_frame, end_frame());
        last = std::clamp(last + 1, first, end_frame());
        return {actor,
                driver,
                first,
                {states.begin() + (first - first_frame), states.begin() + (last - first_frame)},
                lamps};
    }
    bool operator==(const Track&) const = default;
};

/// What became of an event in one rollout.
struct EventRecord {
    std::string name;
    std::vector<int> starts;  ///< The frames in which it began. Only an event that repeats has several.
    std::optional<int> end;   ///< The frame in which it last ended or was stopped. Unset while it runs.
    /// Why it never began, or else why one of its actions was not done as asked. Empty if all went well.
    std::string problem;
    bool is_left_to_planner = false;  ///< It moves only the ego, which a planner drove.
    bool is_endless = false;          ///< What still runs has no end, such as keeping a distance.

    bool operator==(const EventRecord&) const = default;
};

/// A contact at which the simulation exchanged momentum.
struct Impact {
    int frame = 0;
    std::string actor;
    std::string other;  ///< The id of an actor or, with `is_with_scenery`, of a scenery object.
    bool is_with_scenery = false;
    Vec2 point;
    double closing_speed = 0;  ///< Along the contact's normal.
    double delta_v = 0;        ///< Of `actor`: the length of the change in its velocity.
    double other_delta_v = 0;

    bool operator==(const Impact&) const = default;
};

struct Rollout {
    int frame_count = 1;        ///< 101 for 10 s.
    bool recorded = false;      ///< Read from a log, so it cannot be made again.
    std::vector<Track> tracks;  ///< In the order of the actors; none for an actor that never appears.
    Account account;
    std::optional<Verdict> verdict;       ///< It is of this very rollout, so simulating again voids it.
    std::optional<std::string> backbone;  ///< The `Driver` that simulated it.
    std::vector<EventRecord> events;      ///< In the order of the story's.
    std::vector<SignalProgram> signals;   ///< Of the lights that the story switched.
    /// The length that was asked for, if the story was allowed to make it longer.
    std::optional<double> least_seconds;
    bool has_fixed_length = false;    ///< The user fixed its length, whatever the story does.
    std::vector<Impact> impacts;      ///< In the order of their frames.
    std::optional<SignOff> sign_off;  ///< Of `verdict`. Files from before version 4 have none.
    PlannerRecord planner;
    std::vector<FileHash> sources;  ///< For a case of a campaign, the files that it was read from.

    const Track* find_track(std::string_view actor) const {
        const auto found = std::ranges::find(tracks, actor, &Track::actor);
        return found == tracks.end() ? nullptr : &*found;
    }
    bool operator==(const Rollout&) const = default;
};

}  // namespace nearmiss
