#pragma once

#include <memory>

#include "models/traffic/loop/mind.h"
#include "models/traffic/policy.h"
#include "models/traffic/sketch/course.h"
#include "runtime/sim/batch.h"

// From an actor and its directions to what the loop reads.

namespace nearmiss::traffic {

Role role_of(const RoadView& map, const Actor& actor, std::uint64_t seed);

std::optional<Modality> modality_of(const Direction& direction);

/// The frames in which an actor was under one direction, or was moved exactly.
struct DirectedSpan {
    int first_frame = 0;
    std::optional<int> end_frame;      ///< Unset if it lasts to the end.
    std::optional<Modality> modality;  ///< Unset for exact motion.

    // These keep what a mind's `course` or `script` refers to.
    std::shared_ptr<const Course> course;
    std::shared_ptr<const Track> script;

    // Of a sentence.
    std::string text;
    Intent intent;
    std::optional<int> second_step_frame;
};

/// In the order of their frames. The mind holds the end of the last.
using DirectionHistory = std::vector<DirectedSpan>;

/// The history with what the mind knows of its last span.
DirectionHistory completed(DirectionHistory history, const Mind& mind);

/// Ends whatever the actor was told.
void end_direction(Mind& mind, DirectionHistory& history, int frame);

/// For an actor that is in `state` at `frame`. A manoeuvre becomes a `Script`.
void begin_direction(const Batch& batch, int slot, const Direction& direction, const Role& role,
                     const ActorState& state, int frame, const Policy& policy, Mind& mind,
                     DirectionHistory& history);

/// For the step from `frame` alone. It ends any direction.
void dictate(const Dictated& dictated, int frame, Mind& mind, DirectionHistory& history);

/// The lights of a run whose story has switched some.
struct SwitchedLights {
    std::shared_ptr<const std::vector<SignalProgram>> programs;
    std::vector<Lamp> lamps;  ///< They refer to `programs`.
};

/// What is in `Frame::memory`.
struct Memory {
    std::vector<Mind> minds;                  ///< By slot.
    std::vector<DirectionHistory> histories;  ///< By slot.
    std::vector<SwitchedLights> lights;       ///< By run.

    explicit Memory(const Batch& batch)
        : minds(batch.slots()), histories(batch.slots()), lights(batch.runs.size()) {}
};

}  // namespace nearmiss::traffic
