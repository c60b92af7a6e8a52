#pragma once

#include "plugins/Events/Source/layout/course.h"
#include "plugins/Events/Source/layout/plan.h"
#include "runtime/scenario/rollout.h"

// A quick estimate of how the story engine plays a plan. The solver searches with it, and then corrects it by
// what the engine really does.

namespace nearmiss::scene {

struct Sample {
    Vec2 position;
    Vec2 forward;  ///< Of its box.
    double heading = 0;
    double speed = 0;
    double s = 0;  ///< On its own way.

    Vec2 velocity() const { return speed * forward; }
};

/// One actor's samples, by frame. One that stands throughout has a single one.
struct Trace {
    Size size;
    std::vector<Sample> samples;

    const Sample& operator[](int frame) const {
        return samples[static_cast<std::size_t>(std::clamp(frame, 0, last_frame()))];
    }
    int last_frame() const { return static_cast<int>(samples.size()) - 1; }
    Sample at(double time) const;
    /// When it first gets to that station.
    std::optional<double> time_at(double s) const;
    Track track() const;
};

/// What the engine's states differ by from an estimate, by frame.
using Correction = std::vector<ActorState>;

struct Motion : Schedule {
    Trace trace;
    std::vector<Trace> members;
    /// The seconds of sideways moves that it has not made, because it has stopped.
    double unfinished = 0;

    Motion(const Plan& plan, int last_frame, bool on_frames);
    Motion() = default;

    Correction correction_to(const Track& played) const;
    void correct(const Correction& correction);
};

/// The plan's player, with the path that it needs if it follows no lanes.
Player player_of(const Plan& plan, int last_frame);

}  // namespace nearmiss::scene
