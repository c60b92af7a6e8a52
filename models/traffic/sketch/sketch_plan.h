#pragma once

#include <optional>
#include <string>
#include <vector>

#include "models/traffic/sketch/course_view.h"
#include "runtime/scenario/direction.h"

namespace nearmiss::traffic {

inline constexpr double max_sketch_length = 100'000;

/// A sketch as a smooth path from the actor's start, with the distance along it for each frame.
struct SketchPlan {
    Path path;
    int first_frame = 0;
    std::vector<double> stations;         ///< Fewer than two if no part of the sketch lies ahead.
    std::optional<double> assumed_speed;  ///< For an untimed sketch.
    std::string beyond_limits;            ///< What the sketch needs that tyres do not give; empty if nothing.
    bool reverses = false;

    Timetable times() const { return {first_frame, stations}; }
};

/// Throws an `Error` for a sketch that, with the way to its start, is longer than `max_sketch_length`.
SketchPlan plan_of(const Sketch& sketch, const Actor& actor, double grip = 1);

}  // namespace nearmiss::traffic
