#pragma once

#include <array>

#include "models/traffic/motion/body.h"
#include "models/traffic/motion/path.h"

// An unlearned tracker: the first of four tokens that together come nearest to a reference over two seconds.
// It labels training states that are off the log or the sketch, and it is the baseline for the sketch
// adapter.

namespace nearmiss::traffic {

inline constexpr std::array preview_frames{2, 4, 6, 8, 11, 14, 17, 20};

/// At each of the `preview_frames`, how far a reference is from where keeping speed and heading would lead.
using Preview = std::array<double, preview_frames.size()>;

enum class Manner { gentle, tight };

/// To the left, with the path unrolled so that the distances stay linear in steering however far it turns.
/// A large offset is shortened, which bounds the angle at which the path is approached.
Preview sideways_preview(const Path& path, PathPlace place, const ActorState& state, const Limits& limits,
                         Manner manner);

/// The speed at which a sideways preview is taken.
double preview_speed(const ActorState& state, const Limits& limits);

double curvature_to_track(const Preview& sideways, const Body& body, const Limits& limits, Manner manner);
double acceleration_to_track(const Preview& forwards, const Body& body);

}  // namespace nearmiss::traffic
